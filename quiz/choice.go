package quiz

import "github.com/lectern/lectern/blocks"

// WriteChoice is the reverse of [ParseChoice], for an editor that holds a choice as blocks.
func WriteChoice(choice blocks.Document) string { return write(choice, choiceForm) }
