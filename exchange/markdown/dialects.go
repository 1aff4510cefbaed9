package markdown

import (
	"regexp"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
)

const (
	alternativeTitle = "Another version"
	labelsDropped    = "Labels and sizes that only the original site used were left out."
	templatesKept    = "Instructions to the site's generator cannot run here, so they stay as text. Replace or delete them."
)

var (
	sphinxOption = regexp.MustCompile("^:(?:eqlabel|width|height|bibliography):`[^`]*`$")
	tabStart     = regexp.MustCompile("^:begin_tab:`([^`]*)`$")
	crossRef     = regexp.MustCompile("(?::|\\{)(numref|ref|doc|eqref|eq|cite[:a-z]*|term)(?::|\\})`([^`]+)`")
	siteRoot     = regexp.MustCompile(`\{\{\s*(?:site\.baseurl|page\.root|site\.url|relative_root_path)\s*\}\}`)
	pageTag      = regexp.MustCompile(`\{%\s*link\s+(\S+)\s*%\}|\{\{[<%]\s*(?:rel)?ref\s+"([^"]+)"\s*[>%]\}\}`)
	templateTag  = regexp.MustCompile(`\{\{[#<%][^{}]*\}\}|\{\{ +[\w.][^{}]* \}\}|\{%[^{}]*%\}|^--8<--.*`)
	knownLiquid  = regexp.MustCompile(`^\{%\s*(?:end)?(?:hint|tabs?|code|stepper|step|columns?|content-ref)\b`)
	codeSpan     = regexp.MustCompile("`+[^`]+`+")
)

// rewrite is the Markdown of a page as it is being mended.
type rewrite struct {
	*conversion
	lines    []string // still to be read
	at       course.Place
	out      strings.Builder
	branches []bool // for each open {#if}, whether its {:else} has come
	included int
}

// mendDialects turns what only a site generator would understand into what the converter does, line by line.
func (c *conversion) mendDialects() {
	w := rewrite{conversion: c, lines: strings.Split(c.markdown, "\n")}
	w.out.Grow(len(c.markdown))
	var code fence
	for total, skipping := len(w.lines), false; len(w.lines) > 0 && w.out.Len() <= 2*blocks.MaxMarkdownBytes; {
		w.at = course.Place{File: c.page.file, Line: c.firstLine + total - len(w.lines)}
		line := w.lines[0]
		w.lines = w.lines[1:]
		words := strings.TrimSpace(line)
		role := code.advance(words)
		if role == opensCode {
			skipping = isContentsFence(words)
		}
		switch {
		case role != outsideCode && skipping:
		case role == outsideCode && strings.Contains(line, ";base64,"):
			w.emit(w.storeInlinePictures(line))
		case len(line) > blocks.MaxMarkdownBytes: // which the converter refuses
			w.emit(line)
		case strings.Contains(line, "{{#"):
			w.emit(w.include(line))
		case role != outsideCode || words == "":
			w.emit(line)
		default:
			w.prose(line, words)
		}
	}
	c.markdown = strings.TrimSuffix(w.out.String(), "\n")
}

func (w *rewrite) emit(text string) {
	w.out.WriteString(text)
	w.out.WriteByte('\n')
	for range 1 + strings.Count(text, "\n") {
		w.origins = append(w.origins, w.at.Line)
	}
}

// emitBlock writes a line that stands apart, indented like the one that it replaces.
func (w *rewrite) emitBlock(replaced, text string) {
	w.emit("\n" + replaced[:len(replaced)-len(strings.TrimLeft(replaced, " \t"))] + text + "\n")
}

func (w *rewrite) prose(line, words string) {
	switch first := words[0]; {
	case labelOf(words) != "" || first == ':' && sphinxOption.MatchString(words):
		w.in.Report.Dropped(w.at, labelsDropped, words)
		w.emit("")
	case first == ':' && tabStart.MatchString(words):
		w.emitBlock(line, tabStart.ReplaceAllString(words, ":::tab $1"))
	case words == ":end_tab:":
		w.emitBlock(line, ":::")
	case first == '{' && w.branch(line, words), (first == '<' || first == '{') && w.component(line, words):
	case first == '#' && strings.HasSuffix(words, "]]") && anchorSuffix.MatchString(line):
		w.in.Report.Dropped(w.at, labelsDropped, anchorSuffix.FindString(line))
		w.emit(anchorSuffix.ReplaceAllString(line, ""))
	default:
		w.emit(w.templates(w.references(line)))
	}
}

// branch keeps the first branch of a Svelte condition in view, and folds the others away.
func (w *rewrite) branch(line, words string) bool {
	last := len(w.branches) - 1
	switch {
	case strings.HasPrefix(words, "{#if "):
		w.branches = append(w.branches, false)
		w.in.Report.Changed(w.at, "Where the site let readers choose a version of the text, the first is shown and the others are folded away.", words)
		w.emit("")
	case last >= 0 && strings.HasPrefix(words, "{:else"):
		if !w.branches[last] {
			w.emitBlock(line, ":::::details "+alternativeTitle)
		}
		w.branches[last] = true
	case last >= 0 && words == "{/if}":
		if w.emit(""); w.branches[last] {
			w.emitBlock(line, ":::::")
		}
		w.branches = w.branches[:last]
	default:
		return false
	}
	return true
}

func withoutEmptyAlternatives(document blocks.Document) blocks.Document {
	kept := document[:0]
	for _, block := range document {
		if block.Type != blocks.Details || len(block.Blocks) > 0 || block.Text.Plain() != alternativeTitle {
			kept = append(kept, block)
		}
	}
	return kept
}

// references makes links of Sphinx's references to other pages.
func (w *rewrite) references(line string) string {
	if !strings.Contains(line, ":`") && !strings.Contains(line, "}`") {
		return line
	}
	return crossRef.ReplaceAllStringFunc(line, func(role string) string {
		name := crossRef.FindStringSubmatch(role)[2]
		words, inner, named := strings.Cut(strings.TrimSuffix(name, ">"), "<")
		if words = strings.TrimSpace(words); named {
			name = inner
		}
		target := w.labels[name]
		if target == nil && strings.Contains(role[:5], "doc") {
			target = w.findTarget(name)
		}
		if target == nil {
			w.in.Report.Changed(w.at, "Citations and references to figures or formulas became their labels in brackets.", role)
			return `\[` + blocks.Text{{Text: words}}.Markdown() + `\]`
		}
		if !named {
			words = target.title
		}
		return blocks.Text{{Text: words, Link: &blocks.Link{Href: escapePath("/" + target.file)}}}.Markdown()
	})
}

// templates takes the site's address out of links, and reports other template tags.
func (w *rewrite) templates(line string) string {
	if !strings.Contains(line, "{{") && !strings.Contains(line, "{%") && !strings.Contains(line, "--8<--") {
		return line
	}
	if !strings.Contains(line, "`") {
		line = pageTag.ReplaceAllString(siteRoot.ReplaceAllString(line, ""), "$1$2")
	}
	for _, tag := range templateTag.FindAllString(codeSpan.ReplaceAllString(line, ""), -1) {
		if !knownLiquid.MatchString(tag) {
			w.in.Report.Changed(w.at, templatesKept, tag)
		}
	}
	return line
}
