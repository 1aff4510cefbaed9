package render

import (
	"fmt"
	"strings"

	"github.com/alecthomas/chroma/v2"
)

// palette gives the colours of code. Each is named by the class of its first token type.
var palette = []struct {
	light, dark string
	tokens      []chroma.TokenType
}{
	{"#a3208c", "#f59ae0", []chroma.TokenType{chroma.Keyword, chroma.OperatorWord, chroma.CommentPreproc}},
	{"#9a4a00", "#f5b971", []chroma.TokenType{
		chroma.KeywordType, chroma.NameClass, chroma.NameException, chroma.NameBuiltin, chroma.NameDecorator, chroma.NameAttribute,
	}},
	{"#5b3cc4", "#bfaaff", []chroma.TokenType{chroma.NameFunction, chroma.NameTag, chroma.GenericHeading, chroma.GenericSubheading}},
	{"#1a6b35", "#8fd9a0", []chroma.TokenType{chroma.String, chroma.CommentPreprocFile, chroma.GenericInserted}},
	{"#0b5cad", "#86c2ff", []chroma.TokenType{
		chroma.Number, chroma.KeywordConstant, chroma.NameConstant, chroma.NameVariable, chroma.NameEntity, chroma.StringEscape,
	}},
	{"#5c6470", "#9ba3b0", []chroma.TokenType{chroma.Comment, chroma.GenericPrompt}},
	{"#b3202c", "#ff9b9b", []chroma.TokenType{chroma.GenericDeleted, chroma.GenericError, chroma.GenericTraceback}},
}

var tokenClasses = func() map[chroma.TokenType]string {
	classes := map[chroma.TokenType]string{}
	for _, colour := range palette {
		for _, token := range colour.tokens {
			classes[token] = chroma.StandardTypes[colour.tokens[0]]
		}
	}
	return classes
}()

// classOf returns "" for a token in the colour of plain code, which then needs no element.
func classOf(token chroma.TokenType) string {
	for ; token > 0; token = token.Parent() {
		if class, found := tokenClasses[token]; found {
			return class
		}
	}
	return ""
}

// HighlightCSS returns the styles for highlighted code, light and dark.
// Every colour meets WCAG AA on the backgrounds #f6f7f9 and #1b1d23, which the page sets.
func HighlightCSS() string {
	var light, dark strings.Builder
	for _, colour := range palette {
		class := classOf(colour.tokens[0])
		fmt.Fprintf(&light, ".chroma .%s { color: %s; }\n", class, colour.light)
		fmt.Fprintf(&dark, "  .chroma .%s { color: %s; }\n", class, colour.dark)
	}
	return light.String() + "@media screen and (prefers-color-scheme: dark) {\n" + dark.String() + "}\n"
}
