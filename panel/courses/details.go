package courses

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring"
)

type language struct {
	Tag, Name string
	Chosen    bool
}

// offeredLanguages are tags with their names. Any other tag can be typed.
var offeredLanguages = [][2]string{
	{"am", "Amharic"}, {"ar", "Arabic"}, {"bn", "Bengali"}, {"bg", "Bulgarian"}, {"ca", "Catalan"},
	{"zh-Hans", "Chinese (Simplified)"}, {"zh-Hant", "Chinese (Traditional)"}, {"hr", "Croatian"}, {"cs", "Czech"},
	{"da", "Danish"}, {"nl", "Dutch"}, {"en", "English"}, {"fil", "Filipino"}, {"fi", "Finnish"}, {"fr", "French"},
	{"de", "German"}, {"el", "Greek"}, {"he", "Hebrew"}, {"hi", "Hindi"}, {"hu", "Hungarian"}, {"id", "Indonesian"},
	{"it", "Italian"}, {"ja", "Japanese"}, {"ko", "Korean"}, {"ms", "Malay"}, {"nb", "Norwegian"}, {"fa", "Persian"},
	{"pl", "Polish"}, {"pt", "Portuguese"}, {"pt-BR", "Portuguese (Brazil)"}, {"ro", "Romanian"}, {"ru", "Russian"},
	{"sr", "Serbian"}, {"sk", "Slovak"}, {"es", "Spanish"}, {"sw", "Swahili"}, {"sv", "Swedish"}, {"ta", "Tamil"},
	{"th", "Thai"}, {"tr", "Turkish"}, {"uk", "Ukrainian"}, {"ur", "Urdu"}, {"vi", "Vietnamese"}, {"cy", "Welsh"},
}

// languagesWith lists the languages on offer, and the chosen one even if it is not among them.
func languagesWith(chosen string) []language {
	chosen = cmp.Or(chosen, "en")
	var languages []language
	for _, offered := range offeredLanguages {
		languages = append(languages, language{Tag: offered[0], Name: offered[1], Chosen: offered[0] == chosen})
	}
	if !slices.ContainsFunc(languages, func(l language) bool { return l.Chosen }) {
		languages = append(languages, language{Tag: chosen, Name: chosen, Chosen: true})
	}
	return languages
}

// postedDetails reads the "details" partial, where a typed language tag overrules the list.
func postedDetails(c *gin.Context) authoring.Details {
	return authoring.Details{
		Title: c.PostForm("title"), Description: c.PostForm("description"),
		Language: cmp.Or(strings.TrimSpace(c.PostForm("language")), c.PostForm("listed_language")),
	}
}

func detailsValues(details authoring.Details) url.Values {
	return url.Values{"title": {details.Title}, "description": {details.Description}, "listed_language": {details.Language}}
}
