package media

import (
	"regexp"
	"strings"
	"testing"
	"time"
)

const (
	youTube = "https://www.youtube-nocookie.com/embed/abc-def_123"
	vimeo   = "https://player.vimeo.com/video/12345?dnt=1"
)

var players = map[string]string{
	"https://www.youtube.com/watch?v=abc-def_123&list=PL1&si=tracker":                        youTube,
	" youtu.be/abc-def_123?t=1m30s\n":                                                        youTube + "?start=90",
	"HTTP://M.YouTube.com/shorts/abc-def_123/":                                               youTube,
	"youtube.com/live/abc-def_123#t=7":                                                       youTube + "?start=7",
	`<iframe width="5" src="//www.youtube.com/embed/abc-def_123?si=x&amp;start=4"></iframe>`: youTube + "?start=4",
	youTube:                                         youTube,
	"https://vimeo.com/12345":                       vimeo,
	"vimeo.com/12345/0a1b2c?share=copy#t=65":        vimeo + "&h=0a1b2c#t=65s",
	"https://vimeo.com/channels/staffpicks/12345":   vimeo,
	"https://player.vimeo.com/video/12345?h=0a1b2c": vimeo + "&h=0a1b2c",

	"": "",
	"https://www.youtube.com/playlist?list=PL1":           "",
	"https://www.youtube.com/embed/videoseries?list=PL1":  "",
	"https://www.youtube.com/elevenchars":                 "",
	"https://youtube.com.example.com/watch?v=abc-def_123": "",
	"https://youtube.com@example.com/watch?v=abc-def_123": "",
	"ftp://vimeo.com/12345":                               "",
	"https://vimeo.com/someone":                           "",
}

func TestEmbedsComeOnlyFromTheTwoPlayers(t *testing.T) {
	for link, want := range players {
		if file, err := Embed(link, time.Now()); file.URL != want || (err == nil) != (want != "") {
			t.Errorf("%q gave %q, %v; want %q", link, file.URL, err, want)
		}
	}
}

func FuzzEmbed(f *testing.F) {
	player := regexp.MustCompile(`^https://(www\.youtube-nocookie\.com/embed|player\.vimeo\.com/video)/[\w?=&#-]+$`)
	for link := range players {
		f.Add(link)
	}
	f.Fuzz(func(t *testing.T, link string) {
		if file, err := Embed(link, time.Now()); err == nil && !player.MatchString(file.URL) {
			t.Fatalf("%q gave %q", link, file.URL)
		}
	})
}

func TestNamesAreOneShortLine(t *testing.T) {
	for typed, want := range map[string]string{
		"../../notes.pdf":                  "notes.pdf",
		"a\r\nb\x00\xff\u202e.txt":         "a b_.txt",
		"..":                               "file",
		strings.Repeat("é", 400) + ".xlsx": strings.Repeat("é", 129) + "…" + strings.Repeat("é", 15) + ".xlsx",
	} {
		if got := cleanName(typed); got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}
