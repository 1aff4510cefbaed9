package rawhtml

import (
	"strings"

	"golang.org/x/net/html"
)

// Kind says what a Token is.
type Kind uint8

// The kinds of token.
const (
	Words   Kind = iota // Text is the decoded words
	Start               // Text is the tag as written
	End                 // also follows a Start that closes itself
	Removed             // an Active element or a comment, whose content gives no tokens
)

// Token is one piece of HTML.
type Token struct {
	Kind       Kind
	Name       string // in lower case; Comment for a comment or a declaration
	Class      Class
	Text       string
	At         int // the offset in the document
	attributes []html.Attribute
}

// Fragment is a stretch of HTML within a document.
type Fragment struct {
	Text   string
	Locate func(int) int // turns a rising offset in Text into an offset in the document
	// ProseEnd is where the paragraph ends, for a tag that stands in one, and otherwise 0.
	ProseEnd int
}

// Scanner reads the fragments of one document in order. An element may begin in one and end in another.
type Scanner struct {
	Index     *Index
	opened    map[string]bool // the Unknown names that were real tags
	removing  string
	removeEnd int
}

// Removing reports whether the offset lies in an element that goes with its content.
func (s *Scanner) Removing(at int) bool {
	if s.removing != "" && at > s.removeEnd {
		s.removing = ""
	}
	return s.removing != ""
}

// Scan gives each token of the fragment to emit.
func (s *Scanner) Scan(f Fragment, emit func(*Token)) {
	tokenizer := html.NewTokenizer(strings.NewReader(f.Text))
	token := new(Token)
	for offset := 0; offset < len(f.Text); {
		kind := tokenizer.Next()
		raw := f.Text[offset : offset+len(tokenizer.Raw())]
		if kind == html.ErrorToken { // a tag that never ends
			kind, raw = html.TextToken, f.Text[offset:]
		}
		*token = Token{Text: raw, At: f.Locate(offset)}
		offset += len(raw)
		if s.Removing(token.At) {
			continue
		}
		switch kind {
		case html.StartTagToken, html.SelfClosingTagToken:
			s.start(token, f)
			if s.removing == "" {
				tokenizer.NextIsNotRawText()
			}
		case html.EndTagToken:
			s.end(token, f)
		case html.CommentToken, html.DoctypeToken:
			if strings.HasSuffix(raw, ">") {
				token.Kind, token.Name = Removed, Comment
			}
		}
		if token.Kind == Words {
			token.Text = html.UnescapeString(raw)
		}
		emit(token)
		if token.Kind == Start && kind == html.SelfClosingTagToken && token.Class != Void {
			token.Kind = End
			emit(token)
		}
	}
}

func (s *Scanner) start(t *Token, f Fragment) {
	name := TagName(t.Text)
	t.Name = strings.ToLower(name)
	t.Class = classes[t.Name]
	limit := len(s.Index.Source)
	if f.ProseEnd > 0 && (t.Class == Active || t.Class == Inline) {
		limit = f.ProseEnd
	}
	doubtful := f.ProseEnd > 0 || t.Class == Unknown || key(name) != t.Name
	if doubtful && !s.Index.IsMarkup(t.Text, t.At, limit) {
		return
	}
	t.Kind = Start
	switch t.Class {
	case Unknown:
		if s.opened == nil {
			s.opened = map[string]bool{}
		}
		s.opened[t.Name] = true
	case Active:
		t.Kind = Removed
		// Without an end tag only the start tag goes, so that the rest of the lesson stays.
		if end := s.Index.End(name, t.At+len(t.Text)); end >= 0 && end < limit && !strings.HasSuffix(t.Text, "/>") {
			s.removing, s.removeEnd = t.Name, end
		}
	}
}

func (s *Scanner) end(t *Token, f Fragment) {
	t.Name = strings.ToLower(TagName(t.Text))
	t.Class = classes[t.Name]
	if t.Class != Unknown || s.opened[t.Name] || f.ProseEnd == 0 {
		t.Kind = End
	}
}
