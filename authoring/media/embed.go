package media

import (
	"cmp"
	"html"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

var (
	pastedFrame = regexp.MustCompile(`(?i)<iframe[^>]*\ssrc=["']([^"']+)`)
	youTubePath = regexp.MustCompile(`^/(?:embed|shorts|live|v)/([\w-]{11})/?$`)
	vimeoPath   = regexp.MustCompile(`^/(?:video/|manage/videos/|channels/[^/]+/|(?:groups|album|showcase)/[^/]+/videos?/)?(\d{1,15})(?:/([0-9a-f]+))?/?$`)
	vimeoKey    = regexp.MustCompile(`^[0-9a-f]{1,40}$`)
)

// Embed describes the video at a YouTube or Vimeo link, or in their embed code. The player's address is made afresh
// from the video's id, so nothing else of the link survives. Nothing is fetched.
func Embed(typed string, now time.Time) (File, error) {
	file := File{ID: database.NewID(), Kind: "embed", CreatedAt: database.At(now)}
	if link, ok := parseLink(typed); ok {
		switch strings.TrimPrefix(strings.ToLower(link.Host), "www.") {
		case "youtube.com", "m.youtube.com", "music.youtube.com", "youtube-nocookie.com", "youtu.be":
			file.Name, file.URL = "YouTube video", youTubePlayer(link)
		case "vimeo.com", "player.vimeo.com":
			file.Name, file.URL = "Vimeo video", vimeoPlayer(link)
		}
	}
	if file.URL == "" {
		return File{}, fault.New(fault.Invalid, "Paste the link to one video on YouTube or Vimeo. For a video from elsewhere, upload its file or link to it.")
	}
	return file, nil
}

func parseLink(typed string) (*url.URL, bool) {
	typed = strings.TrimSpace(typed)
	if frame := pastedFrame.FindStringSubmatch(typed); frame != nil {
		typed = html.UnescapeString(frame[1])
	}
	if before, _, _ := strings.Cut(typed, "/"); !strings.HasSuffix(before, ":") {
		typed = "https://" + strings.TrimPrefix(typed, "//")
	}
	link, err := url.Parse(typed)
	return link, err == nil && (link.Scheme == "https" || link.Scheme == "http")
}

func youTubePlayer(link *url.URL) string {
	path, query := link.Path, link.Query()
	if path == "/watch" {
		path = "/embed/" + query.Get("v")
	} else if strings.HasSuffix(strings.ToLower(link.Host), "youtu.be") {
		path = "/embed" + path
	}
	found := youTubePath.FindStringSubmatch(path)
	if found == nil || found[1] == "videoseries" { // a playlist's name happens to be as long as an id
		return ""
	}
	player := "https://www.youtube-nocookie.com/embed/" + found[1]
	if start := seconds(cmp.Or(query.Get("t"), query.Get("start"), strings.TrimPrefix(link.Fragment, "t="))); start != "" {
		player += "?start=" + start
	}
	return player
}

func vimeoPlayer(link *url.URL) string {
	found := vimeoPath.FindStringSubmatch(link.Path)
	if found == nil {
		return ""
	}
	player := "https://player.vimeo.com/video/" + found[1] + "?dnt=1"
	if key := cmp.Or(found[2], link.Query().Get("h")); vimeoKey.MatchString(key) { // an unlisted video needs it
		player += "&h=" + key
	}
	if start := seconds(strings.TrimPrefix(link.Fragment, "t=")); start != "" {
		player += "#t=" + start + "s"
	}
	return player
}

// seconds reads a start such as 90, 90s or 1m30s. It is empty for the beginning.
func seconds(typed string) string {
	if _, err := strconv.Atoi(typed); err == nil {
		typed += "s"
	}
	start, err := time.ParseDuration(typed)
	if err != nil || start < time.Second {
		return ""
	}
	return strconv.Itoa(int(start.Seconds()))
}
