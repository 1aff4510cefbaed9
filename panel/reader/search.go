package reader

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/page"
)

const maxResults = 50

type result struct {
	Slug           string
	Title, Snippet []stretch
}

// stretch is a piece of text that is, or lies between, words that were searched for.
type stretch struct {
	Text  string
	Found bool
}

func (r *reader) search(c *gin.Context, course published.Course) error {
	query := strings.TrimSpace(strings.ToValidUTF8(c.Query("q"), " "))
	matches, err := r.library.Search(c.Request.Context(), course, query, maxResults+1)
	data := gin.H{"Course": live(course), "Account": account{viewerOf(c), c.Request.URL.RequestURI()}, "Query": query}
	if fault.Is(err, fault.Invalid) {
		data["Refusal"] = err.Error()
	} else if err != nil {
		return err
	}
	data["Results"], data["More"] = highlight(matches[:min(len(matches), maxResults)], query), len(matches) > maxResults
	return pages.Show(c, "search.html", page.View{Layout: page.Reader, Title: "Search · " + course.Release.Title, Data: data})
}

// highlight marks the query's words, and puts lessons that have one in their title first.
func highlight(matches []published.Match, query string) []result {
	if len(matches) == 0 {
		return nil
	}
	words := strings.Fields(query)
	slices.SortFunc(words, func(a, b string) int { return len(b) - len(a) })
	for i, word := range words {
		words[i] = regexp.QuoteMeta(word)
	}
	pattern := regexp.MustCompile("(?i)" + strings.Join(words, "|"))
	var inTitle, inText []result
	for _, match := range matches {
		found := result{Slug: match.Slug, Title: stretches(match.Title, pattern), Snippet: stretches(match.Snippet, pattern)}
		if len(found.Title) > 1 {
			inTitle = append(inTitle, found)
		} else {
			inText = append(inText, found)
		}
	}
	return append(inTitle, inText...)
}

func stretches(text string, pattern *regexp.Regexp) (all []stretch) {
	done := 0
	for _, at := range pattern.FindAllStringIndex(text, -1) {
		all = append(all, stretch{Text: text[done:at[0]]}, stretch{Text: text[at[0]:at[1]], Found: true})
		done = at[1]
	}
	return append(all, stretch{Text: text[done:]})
}
