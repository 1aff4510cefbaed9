package main

import "github.com/spf13/cobra"

func tokenCommand(*settings) *cobra.Command { return &cobra.Command{Use: "token"} }
