package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/lectern/lectern/accounts"
)

func userAddCommand(settings *settings) *cobra.Command {
	var name, role string
	var fromStdin bool
	command := siteCommand(settings, "add EMAIL", "Add a person; with no password, print their invitation link", func(run invocation) (err error) {
		asked := accounts.NewPerson{Email: run.args[0], Name: name, Role: accounts.Role(strings.ToLower(role))}
		if fromStdin {
			if asked.Password, err = run.readPassword(); err != nil {
				return err
			}
		}
		person, err := run.Accounts.AddPerson(run.Context(), accounts.Operator, asked)
		if err != nil || fromStdin {
			return err
		}
		return run.printPasswordLink(person.ID)
	})
	command.Flags().StringVar(&name, "name", "", "the name that colleagues see")
	roleFlag(command, &role)
	_, _ = command.MarkFlagRequired("name"), command.MarkFlagRequired("role") // both were just defined
	passwordFlag(command, &fromStdin)
	return command
}

func userPasswordCommand(settings *settings) *cobra.Command {
	var fromStdin bool
	command := personCommand(settings, "password EMAIL", "Print a one-time link for choosing a new password, or set one",
		func(run invocation, person accounts.Account) error {
			if !fromStdin {
				return run.printPasswordLink(person.ID)
			}
			password, err := run.readPassword()
			if err != nil {
				return err
			}
			return run.Accounts.SetPassword(run.Context(), accounts.Operator, person.ID, password)
		})
	passwordFlag(command, &fromStdin)
	return command
}

func passwordFlag(command *cobra.Command, fromStdin *bool) {
	command.Flags().BoolVar(fromStdin, "password-stdin", false, "read the password from the first line of standard input")
}

func (run invocation) printPasswordLink(personID string) error {
	secret, err := run.Accounts.PasswordLink(run.Context(), accounts.Operator, personID)
	if err != nil {
		return err
	}
	return run.print(accounts.PasswordURL(run.URL, secret))
}

// readPassword does not echo at a terminal. From a file, a byte order mark and the line's end are not part of it.
func (run invocation) readPassword() (string, error) {
	var password string
	if input, isFile := run.InOrStdin().(*os.File); isFile && term.IsTerminal(int(input.Fd())) {
		fmt.Fprint(run.ErrOrStderr(), "Password: ")
		typed, err := term.ReadPassword(int(input.Fd()))
		fmt.Fprintln(run.ErrOrStderr())
		if err != nil {
			return "", err
		}
		password = string(typed)
	} else if lines := bufio.NewScanner(run.InOrStdin()); lines.Scan() {
		password = strings.TrimPrefix(lines.Text(), "\uFEFF")
	}
	if password == "" {
		return "", errors.New("--password-stdin needs a password on the first line of standard input")
	}
	return password, nil
}
