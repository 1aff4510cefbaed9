package fault

import "errors"

// outage is an internal error whose kind, though not its cause, is worth telling the caller.
type outage struct {
	message string
	cause   error
}

func (o *outage) Error() string { return o.message + " (" + o.cause.Error() + ")" }

func (o *outage) Unwrap() error { return o.cause }

// Outage marks a failure of what Lectern runs on, such as a full disk. It stays internal: As does not find it.
func Outage(message string, cause error) error { return &outage{message: message, cause: cause} }

// OutageMessage gives the message of the outage inside err, if there is one. It is safe to show.
func OutageMessage(err error) (string, bool) {
	found, ok := errors.AsType[*outage](err)
	if !ok {
		return "", false
	}
	return found.message, true
}
