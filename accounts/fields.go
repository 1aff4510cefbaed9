package accounts

import (
	"net/mail"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/idna"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/fault"
)

// MaxNameLength is the most characters in the name of a person or a connection.
const MaxNameLength = 100

const maxEmailBytes = 254

// OneLine makes text safe to show as a name or in a terminal: valid UTF-8 on one line, with no control characters
// and none that hide or reorder text. It keeps at most limit characters.
func OneLine(text string, limit int) string {
	text, _ = blocks.CleanText(text)
	visible := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\u200B':
			return -1
		}
		return r
	}, text)
	characters := []rune(strings.Join(strings.Fields(visible), " "))
	return strings.TrimSpace(string(characters[:min(limit, len(characters))]))
}

func checkName(problems *fault.Problems, name string) string {
	name = OneLine(name, MaxNameLength+2) // a cut just after a space must still be too long
	if name == "" {
		problems.Add("name", "Enter a name.")
	} else if utf8.RuneCountInString(name) > MaxNameLength {
		problems.Add("name", "Use at most %d characters.", MaxNameLength)
	}
	return name
}

// foldEmail gives the form in which addresses are stored and compared. Browsers send a domain with accents as Punycode.
func foldEmail(email string) string {
	email = strings.ToLower(OneLine(email, maxEmailBytes+2))
	mailbox, domain, found := strings.Cut(email, "@")
	if readable, err := idna.Lookup.ToUnicode(domain); found && err == nil {
		return mailbox + "@" + readable
	}
	return email
}

// plainDomain is narrower than net/mail, which lets quotes and other stray signs into a domain.
var plainDomain = regexp.MustCompile(`@[\pL\pM\pN.-]+$`)

func checkEmail(problems *fault.Problems, email string) string {
	email = foldEmail(email)
	parsed, err := mail.ParseAddress(email)
	if err != nil || parsed.Address != email || len(email) > maxEmailBytes || !plainDomain.MatchString(email) {
		problems.Add("email", "Enter an email address, such as name@example.com.")
	}
	return email
}

func checkRole(problems *fault.Problems, role Role) {
	if !slices.Contains(Roles, role) {
		problems.Add("role", "Choose admin, editor, instructor or student.")
	}
}

// fieldError is a failure of any code that a form can show beside one field.
func fieldError(code fault.Code, field, message string) error {
	return &fault.Error{Code: code, Problems: []fault.Problem{{Path: field, Message: message}}}
}
