package main

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/cmd/lectern/site"
)

// invocation is one run of a command on an open installation.
type invocation struct {
	*cobra.Command
	*site.Site
	args []string
}

// siteCommand takes the arguments that use names, of which those in brackets are optional.
func siteCommand(settings *settings, use, short string, work func(invocation) error) *cobra.Command {
	return &cobra.Command{Use: use, Short: short, RunE: func(command *cobra.Command, args []string) error {
		if most := strings.Count(use, " "); len(args) > most || len(args) < most-strings.Count(use, "[") {
			return fmt.Errorf("the form is `%s`", command.UseLine())
		}
		installation, err := settings.open(command.Context())
		if err != nil {
			return err
		}
		defer installation.Close()
		return work(invocation{Command: command, Site: installation, args: args})
	}}
}

// personCommand is a siteCommand whose first argument is someone's address.
func personCommand(settings *settings, use, short string, work func(invocation, accounts.Account) error) *cobra.Command {
	return siteCommand(settings, use, short, func(run invocation) error {
		person, err := run.Accounts.AccountByEmail(run.Context(), accounts.Operator, run.args[0])
		if err != nil {
			return err
		}
		return work(run, person)
	})
}

// commandGroup fails on a mistyped subcommand. Cobra would print the help and succeed, which a script cannot notice.
func commandGroup(name, short string, commands ...*cobra.Command) *cobra.Command {
	group := &cobra.Command{Use: name, Short: short, RunE: func(command *cobra.Command, args []string) error {
		if len(args) == 0 {
			return command.Help()
		}
		return fmt.Errorf("there is no command %q: see `%s --help`", args[0], command.CommandPath())
	}}
	group.AddCommand(commands...)
	return group
}

func (run invocation) print(line string) error {
	_, err := fmt.Fprintln(run.OutOrStdout(), line)
	return err
}

func (run invocation) printTable(rows [][]string) error {
	table := tabwriter.NewWriter(run.OutOrStdout(), 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	return table.Flush()
}
