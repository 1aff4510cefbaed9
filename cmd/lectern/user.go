package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lectern/lectern/accounts"
)

func userCommand(settings *settings) *cobra.Command {
	change := func(use, short string, apply func(*accounts.Service, context.Context, accounts.Actor, string) error) *cobra.Command {
		return personCommand(settings, use, short, func(run invocation, person accounts.Account) error {
			return apply(run.Accounts, run.Context(), accounts.Operator, person.ID)
		})
	}
	return commandGroup("user", "Manage people",
		userAddCommand(settings), userListCommand(settings), userPasswordCommand(settings), userRoleCommand(settings),
		change("disable EMAIL", "Sign a person out, and revoke their agents and tokens", (*accounts.Service).Disable),
		change("enable EMAIL", "Let a disabled person sign in again", (*accounts.Service).Enable),
		change("delete EMAIL", "Erase a person's details for good; their courses and history stay", (*accounts.Service).Delete),
		userHandOverCommand(settings),
	)
}

func userListCommand(settings *settings) *cobra.Command {
	return siteCommand(settings, "list", "List everyone", func(run invocation) error {
		people, err := run.Accounts.Accounts(run.Context(), accounts.Operator)
		if err != nil {
			return err
		}
		rows := [][]string{{"EMAIL", "ROLE", "STATE", "NAME"}}
		for _, person := range people {
			rows = append(rows, []string{person.Email, string(person.Role), person.State(), person.Name})
		}
		return run.printTable(rows)
	})
}

func userRoleCommand(settings *settings) *cobra.Command {
	var role string
	command := personCommand(settings, "role EMAIL [ROLE]", "Change a person's role, and so their agents' rights",
		func(run invocation, person accounts.Account) error {
			if len(run.args) > 1 {
				role = run.args[1]
			}
			return run.Accounts.SetRole(run.Context(), accounts.Operator, person.ID, accounts.Role(strings.ToLower(role)))
		})
	roleFlag(command, &role)
	return command
}

func roleFlag(command *cobra.Command, role *string) {
	command.Flags().StringVar(role, "role", "", "admin, editor, instructor or student")
}

func userHandOverCommand(settings *settings) *cobra.Command {
	return personCommand(settings, "hand-over EMAIL TO_EMAIL", "Give a person's place on all their courses to someone else",
		func(run invocation, leaver accounts.Account) error {
			heir, err := run.Accounts.AccountByEmail(run.Context(), accounts.Operator, run.args[1])
			if err != nil {
				return err
			}
			count, err := run.Drafts.HandOver(run.Context(), accounts.Operator, leaver.ID, heir.ID)
			if err != nil {
				return err
			}
			return run.print(fmt.Sprint("Courses handed over: ", count))
		})
}
