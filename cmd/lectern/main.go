// Command lectern is a course-authoring service: agents draft through MCP, and people review and publish in a panel.
package main

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
)

// version is set by the release script.
var version string

func main() {
	if err := rootCommand().ExecuteContext(context.Background()); err != nil {
		fmt.Fprintln(os.Stderr, "lectern:", strings.NewReplacer("\n- ", " ", "\n", " ").Replace(err.Error()))
		os.Exit(1)
	}
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "lectern",
		Short:         "Agents draft courses; people review and publish them",
		SilenceErrors: true,
		SilenceUsage:  true,
		// Suggestions take several lines, and a failure is one.
		DisableSuggestions: true,
	}
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fmt.Errorf("%w: see `%s --help`", err, command.CommandPath())
	})
	settings := newSettings(root)
	root.AddCommand(
		serveCommand(settings), mcpCommand(settings), userCommand(settings), tokenCommand(settings),
		convertCommand(), importCommand(settings), exportCommand(settings),
		backupCommand(settings), restoreCommand(settings), versionCommand(),
	)
	return root
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Print the version", Args: cobra.NoArgs,
		Run: func(command *cobra.Command, _ []string) {
			fmt.Fprintln(command.OutOrStdout(), "lectern", currentVersion())
		},
	}
}

func currentVersion() string {
	if version != "" {
		return version
	}
	if build, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(build.Main.Version, "v") {
		return build.Main.Version
	}
	return "development"
}
