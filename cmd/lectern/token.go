package main

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/lectern/lectern/accounts"
)

func tokenCommand(settings *settings) *cobra.Command {
	return commandGroup("token", "Manage personal tokens and agents",
		tokenCreateCommand(settings),
		siteCommand(settings, "list [EMAIL]", "List the tokens and agents that work, everyone's or one person's", listTokens),
		siteCommand(settings, "revoke ID", "Revoke a token or an agent, by the id that `token list` shows or by a name that only it has", revokeToken),
	)
}

func tokenCreateCommand(settings *settings) *cobra.Command {
	var name, ends string
	var courses []string
	var limits accounts.Limits
	command := personCommand(settings, "create EMAIL", "Make a token that acts as a person, and print it this once",
		func(run invocation, person accounts.Account) error {
			for _, address := range courses {
				course, err := run.Drafts.Course(run.Context(), accounts.Actor{Person: person.Person}, address)
				if err != nil {
					return fmt.Errorf("--course %q, as %s: %w", address, person.Email, err)
				}
				limits.CourseIDs = append(limits.CourseIDs, course.ID)
			}
			if run.Flags().Changed("ends") {
				day, err := time.Parse(time.DateOnly, ends)
				if err != nil {
					return fmt.Errorf("--ends must be a date as year-month-day, not %q", ends)
				}
				limits.EndsAt = accounts.EndOfDay(day)
			}
			token, err := run.Accounts.CreateToken(run.Context(), accounts.Operator, person.ID, name, limits)
			if err != nil {
				return err
			}
			return run.print(token)
		})
	command.Flags().StringVar(&name, "name", "", "the name shown beside everything that it does")
	_ = command.MarkFlagRequired("name") // it was just defined
	command.Flags().BoolVar(&limits.ReadOnly, "read-only", false, "let it read and change nothing")
	command.Flags().StringArrayVar(&courses, "course", nil, "keep it to this course; repeat for more")
	command.Flags().StringVar(&ends, "ends", "", "its last day, as year-month-day in UTC")
	return command
}

func (run invocation) liveConnections() ([]accounts.ConnectionRecord, error) {
	all, err := run.Accounts.Connections(run.Context(), accounts.Operator)
	return slices.DeleteFunc(all, func(connection accounts.ConnectionRecord) bool { return !connection.Live }), err
}

func listTokens(run invocation) error {
	connections, err := run.liveConnections()
	if err != nil {
		return err
	}
	var only accounts.Account
	if len(run.args) > 0 {
		if only, err = run.Accounts.AccountByEmail(run.Context(), accounts.Operator, run.args[0]); err != nil {
			return err
		}
	}
	rows := [][]string{{"ID", "KIND", "EMAIL", "LAST USED", "LIMITS", "NAME"}}
	for _, c := range connections {
		lastUsed := "never"
		if c.LastUsedAt != 0 {
			lastUsed = c.LastUsedAt.Time().Format(time.RFC3339)
		}
		limits := accounts.Limits{ReadOnly: c.ReadOnly, Limited: c.Limited, CourseIDs: c.CourseIDs, EndsAt: c.EndsAt}
		if only.ID == "" || only.ID == c.Person.ID {
			rows = append(rows, []string{c.ID, string(c.Kind), c.Person.Email, lastUsed, limits.Describe(), c.Name})
		}
	}
	return run.printTable(rows)
}

// revokeToken never repeats its argument, which may be a token given by mistake.
func revokeToken(run invocation) error {
	connections, err := run.liveConnections()
	if err != nil {
		return err
	}
	var named []string
	for _, connection := range connections {
		if connection.ID == run.args[0] { // before any name, since a client chooses its own
			named = []string{connection.ID}
			break
		}
		if strings.EqualFold(connection.Name, run.args[0]) {
			named = append(named, connection.ID)
		}
	}
	if len(named) != 1 {
		return fmt.Errorf("%d working tokens or agents have that id or name: take an id from `lectern token list`", len(named))
	}
	return run.Accounts.Revoke(run.Context(), accounts.Operator, named[0])
}
