package main

import (
	"context"
	"runtime"
	"time"

	"github.com/spf13/cobra"
)

func mcpCommand(settings *settings) *cobra.Command {
	var email string
	command := &cobra.Command{
		Use: "mcp", Short: "Serve the nine tools over standard input and output", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			installation, err := settings.open(command.Context())
			if err != nil {
				return err
			}
			defer installation.Close()
			ctx, stop := context.WithCancel(command.Context())
			defer stop()
			// There may be no server to do this.
			time.AfterFunc(time.Second, func() { _ = repeat(ctx, sweepEvery, "clearing what has expired", installation.Drafts.Sweep) })
			defer runtime.KeepAlive(paceCollector())
			return installation.Tools().ServeStdio(ctx, email, command.InOrStdin(), command.OutOrStdout())
		},
	}
	actAsFlag(command, &email)
	return command
}

func actAsFlag(command *cobra.Command, email *string) {
	command.Flags().StringVar(email, "as", "", "email of the person to act as (default: the first administrator)")
}
