package rawhtml

import (
	"fmt"
	"strings"

	"golang.org/x/net/html"
)

// mathForms gives the TeX for the MathML elements that arrange their children, which stand in place of #1, #2 and #3.
var mathForms = map[string]string{
	"msup": "{#1}^{#2}", "msub": "{#1}_{#2}", "msubsup": "{#1}_{#2}^{#3}", "munderover": "#1_{#2}^{#3}",
	"mover": `\overset{#2}{#1}`, "munder": `\underset{#2}{#1}`, "mfrac": `\frac{#1}{#2}`, "mroot": `\sqrt[#2]{#1}`,
}

var texEscapes = strings.NewReplacer(`\`, `\backslash `, "{", `\{`, "}", `\}`, "%", `\%`, "#", `\#`, "$", `\$`, "&", `\&`, "_", `\_`)

// TeX gives the formula in a MathML element: the TeX that it carries, or else a translation of its layout.
func TeX(mathML string) string {
	const deepest = 64
	open := []mathElement{{}}
	closeInnermost := func() {
		last := open[len(open)-1]
		open = open[:len(open)-1]
		open[len(open)-1].children = append(open[len(open)-1].children, last.arrange())
	}
	tokenizer := html.NewTokenizer(strings.NewReader(mathML))
	for kind := tokenizer.Next(); kind != html.ErrorToken; kind = tokenizer.Next() {
		carriesTeX := kind == html.StartTagToken && strings.Contains(string(tokenizer.Raw()), "application/x-tex")
		switch token := tokenizer.Token(); {
		case carriesTeX && tokenizer.Next() == html.TextToken:
			return tokenizer.Token().Data
		case kind == html.StartTagToken && len(open) < deepest:
			open = append(open, mathElement{Token: token})
		case kind == html.SelfClosingTagToken: // it still takes a child's place
			open[len(open)-1].children = append(open[len(open)-1].children, mathElement{Token: token}.arrange())
		case kind == html.EndTagToken && len(open) > 1:
			closeInnermost()
		case kind == html.TextToken && strings.TrimSpace(token.Data) != "":
			open[len(open)-1].children = append(open[len(open)-1].children, texEscapes.Replace(strings.TrimSpace(token.Data)))
		}
	}
	for len(open) > 1 {
		closeInnermost()
	}
	return strings.Join(open[0].children, "")
}

// mathElement is a start tag, and the TeX of each of its children.
type mathElement struct {
	html.Token
	children []string
}

func (e mathElement) attribute(name, otherwise string) string {
	for _, attribute := range e.Attr {
		if attribute.Key == name {
			return texEscapes.Replace(attribute.Val)
		}
	}
	return otherwise
}

func (e mathElement) arrange() string {
	name, children := e.Data, e.children
	if form, ok := mathForms[name]; ok && len(children) == strings.Count(form, "#") {
		return strings.NewReplacer("#1", children[0], "#2", children[1], "#3", children[len(children)-1]).Replace(form)
	}
	switch all := strings.Join(children, ""); name {
	case "msqrt":
		return `\sqrt{` + all + "}"
	case "mfenced":
		separator := fmt.Sprintf("%.1s", e.attribute("separators", ","))
		return e.attribute("open", "(") + strings.Join(children, separator) + e.attribute("close", ")")
	case "mtext":
		return `\text{` + all + "}"
	case "mtr":
		return strings.Join(children, " & ")
	case "mtable":
		return `\begin{matrix}` + strings.Join(children, ` \\ `) + `\end{matrix}`
	case "annotation", "annotation-xml", "script", "style":
		return ""
	default:
		return all
	}
}
