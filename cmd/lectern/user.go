package main

import "github.com/spf13/cobra"

func userCommand(*settings) *cobra.Command { return &cobra.Command{Use: "user"} }
