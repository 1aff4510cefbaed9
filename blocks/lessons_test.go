package blocks_test

import (
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	table "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/parser"
	"golang.org/x/net/html"

	"github.com/lectern/lectern/blocks"
)

var (
	formulaPattern = regexp.MustCompile(`\$\$([^$]+)\$\$|\$([^\s$](?:[^$]*[^\s$])?)\$`)
	// syntaxPattern matches what goldmark takes for words, but is syntax in our dialect.
	syntaxPattern   = regexp.MustCompile(`(?m)^:::+ +\w+|\[![A-Z]+\]|\{alt=|\[[xX]\]|\^\w+|<\w+ \{\w+\} />`)
	solutionPattern = regexp.MustCompile(`(?m)^:::+ +(?:solution|spoiler)|^\s*<details`)
)

// plainReading is what plain goldmark, with tables, finds in a lesson.
type plainReading struct {
	words, prose strings.Builder
	code         []string
	tables       int
}

func readPlainly(body string) *plainReading {
	r, source := &plainReading{}, []byte(body)
	root := parser.New(parser.WithExtensions(extension.NewTableParser())).Parse(source)
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			if _, isText := node.(*ast.Text); !isText {
				r.words.WriteString(" ")
			}
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Text:
			r.words.WriteString(node.Value.Value(source) + map[bool]string{true: "\n"}[node.SoftLineBreak()])
		case *ast.CodeSpan:
			r.words.WriteString(node.Value.Value(source))
		case *ast.CodeBlock:
			if node.CodeBlockKind == ast.CodeBlockKindFenced {
				r.code = append(r.code, node.Value.Str(source))
			}
		case *ast.HTMLBlock:
			tokens := html.NewTokenizer(strings.NewReader(node.Value.Str(source)))
			for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
				if kind == html.TextToken {
					r.words.WriteString(tokens.Token().Data + " ")
				}
			}
		case *table.Table:
			r.tables++
		case *ast.Paragraph:
			r.words.WriteString("\n")
			for _, line := range node.Source() {
				r.prose.WriteString(line.Str(source))
			}
			r.prose.WriteString("\n")
		}
		return ast.WalkContinue, nil
	})
	return r
}

func countWords(text string) map[string]int {
	counts := map[string]int{}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		for _, r := range word {
			if unicode.Is(unicode.Han, r) { // each is a word
				counts[string(r)]++
				word = ""
			}
		}
		counts[word]++
	}
	delete(counts, "")
	return counts
}

func TestRealLessonsLoseNothing(t *testing.T) {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	for path, source := range realLessons(t) {
		_, body := blocks.SplitFrontMatter(source)
		want, d := readPlainly(body), mustConvert(t, source).Blocks
		counts, formulas := map[blocks.Type]int{}, ""
		for block := range d.All() {
			if counts[block.Type]++; block.Type == blocks.Math {
				formulas += block.Source
			}
			for text := range block.Texts() {
				for _, run := range text {
					if run.Type == blocks.InlineMath || run.Marks&blocks.CodeSpan != 0 {
						formulas += run.Text
					}
				}
			}
		}
		kept := squeeze(d.Plain())
		keptWords := countWords(d.Plain())
		for word, count := range countWords(syntaxPattern.ReplaceAllString(want.words.String(), " ")) {
			if keptWords[word] < count && strings.Count(strings.NewReplacer("_", "", "*", "").Replace(kept), word) < count {
				t.Errorf("%s lost the word %q", path, word)
			}
		}
		for _, code := range want.code {
			if !strings.Contains(kept, squeeze(code)) {
				t.Errorf("%s lost the code %q", path, code)
			}
		}
		for _, match := range formulaPattern.FindAllStringSubmatch(want.prose.String(), -1) {
			if tex := squeeze(match[1] + match[2]); strings.HasPrefix(path, "d2l") && !strings.Contains(squeeze(formulas), tex) {
				t.Errorf("%s lost the formula %q", path, match[0])
			}
		}
		if hidden := len(solutionPattern.FindAllString(body, -1)); counts[blocks.Table] < want.tables || counts[blocks.Details] < hidden {
			t.Errorf("%s has %d tables and %d hidden parts, but gave %v", path, want.tables, hidden, counts)
		}
	}
}
