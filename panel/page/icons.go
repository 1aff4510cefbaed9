package page

import (
	"fmt"
	"html/template"
)

const (
	ring  = "M8 1.75a6.25 6.25 0 1 0 0 12.5a6.25 6.25 0 1 0 0-12.5"
	sheet = "M9 1.75H4.5a1 1 0 0 0-1 1v10.5a1 1 0 0 0 1 1h7a1 1 0 0 0 1-1v-8zM9 1.75v3.5h3.5"
)

// icons holds stroked paths on a 16 by 16 grid.
var icons = map[string]string{
	"activity":      "M1.5 8h3l2-5 3 10 2-5h3",
	"agent":         "M7 3l1.3 3.7L12 8l-3.7 1.3L7 13l-1.3-3.7L2 8l3.7-1.3zM12.5 1.5v3M11 3h3",
	"arrow-down":    "M8 3v10M4 9l4 4 4-4",
	"arrow-left":    "M13 8H3M7 4L3 8l4 4",
	"arrow-right":   "M3 8h10M9 4l4 4-4 4",
	"arrow-up":      "M8 13V3M4 7l4-4 4 4",
	"book":          "M8 4.2C6.5 3 4.5 2.7 2 3v9.5c2.5-.3 4.5 0 6 1.2 1.5-1.2 3.5-1.5 6-1.2V3c-2.5-.3-4.5 0-6 1.2v9.5",
	"check":         "M3 8.5l3.25 3.25L13 4.5",
	"check-circle":  ring + "M5.3 8.2l1.9 1.9 3.5-4",
	"chevron-down":  "M4 6l4 4 4-4",
	"chevron-right": "M6 4l4 4-4 4",
	"clock":         ring + "M8 4.5V8l2.3 1.5",
	"comment":       "M3 2.75h10a1 1 0 0 1 1 1v6.5a1 1 0 0 1-1 1H7.5L4.5 14v-2.75H3a1 1 0 0 1-1-1v-6.5a1 1 0 0 1 1-1",
	"copy":          "M6.5 5.5h6a1 1 0 0 1 1 1v6a1 1 0 0 1-1 1h-6a1 1 0 0 1-1-1v-6a1 1 0 0 1 1-1M2.5 10V3.5a1 1 0 0 1 1-1H10",
	"download":      "M8 2v8M4.75 7L8 10.25 11.25 7M2.5 11v2.5h11V11",
	"edit":          "M2.5 13.5l.7-3.2 7.8-7.8 2.5 2.5-7.8 7.8zM9.5 4L12 6.5",
	"external":      "M9.5 2.5h4v4M13.5 2.5l-6 6M12 9.5v4H2.5V4h4",
	"eye":           "M1.5 8C3 5 5.3 3.5 8 3.5S13 5 14.5 8C13 11 10.7 12.5 8 12.5S3 11 1.5 8M8 6a2 2 0 1 0 0 4a2 2 0 1 0 0-4",
	"file":          sheet + "M6 8.5h4M6 11h4",
	"folder":        "M2 3h4l1.5 2H14v8H2z",
	"globe":         ring + "M2 8h12M8 1.75c-3.3 3.5-3.3 9 0 12.5 3.3-3.5 3.3-9 0-12.5",
	"grip":          "M6 3.5v.5M10 3.5v.5M6 7.75v.5M10 7.75v.5M6 12v.5M10 12v.5",
	"history":       "M2.3 9.5a6 6 0 1 0 .6-4.5M2.25 2v3.25H5.5M8 5v3.25l2 1.25",
	"info":          ring + "M8 7.5V11M8 5v.1",
	"key":           "M5.25 8a2.75 2.75 0 1 0 0 5.5a2.75 2.75 0 1 0 0-5.5M7.25 8.75L13.5 2.5M11 5l2 2",
	"lectern":       "M2.5 6.5l2-4h7l2 4zM8 6.5v7M5 13.5h6",
	"menu":          "M2.5 4h11M2.5 8h11M2.5 12h11",
	"more":          "M3.25 7.5a.5.5 0 1 0 .01 0M8 7.5a.5.5 0 1 0 .01 0M12.75 7.5a.5.5 0 1 0 .01 0",
	"people":        "M6 2.75a2.4 2.4 0 1 0 .01 0M1.5 13.5c.3-4.7 8.7-4.7 9 0M10.75 3a2.3 2.3 0 0 1 0 4.3M12.25 10.25c1.4.6 2.1 1.7 2.25 3.25",
	"person":        "M8 2.25a2.7 2.7 0 1 0 .01 0M2.75 13.75c.5-5 10-5 10.5 0",
	"plug":          "M5.75 1.75V5M10.25 1.75V5M3.75 5h8.5v2.5a4.25 4.25 0 0 1-8.5 0zM8 11.75v2.5",
	"plus":          "M8 3v10M3 8h10",
	"quiz":          ring + "M6.2 6.3a1.85 1.85 0 1 1 2.6 1.7c-.5.25-.8.55-.8 1M8 11.25v.1",
	"search":        "M7 2.25a4.75 4.75 0 1 0 .01 0M10.5 10.5L14 14",
	"settings":      "M2 4.5h6.5M12 4.5h2M2 11.5h2M7.5 11.5H14M10.25 2.75a1.75 1.75 0 1 0 .01 0M5.75 9.75a1.75 1.75 0 1 0 .01 0",
	"sign-out":      "M6.5 2.5H3v11h3.5M6.5 8H14M11 5l3 3-3 3",
	"trash":         "M2.5 4.25h11M6 4.25v-2h4v2M4 4.25l.6 9.5h6.8l.6-9.5M6.75 7v4M9.25 7v4",
	"undo":          "M5.5 2.75L2.5 5.75l3 3M2.5 5.75h7.25a3.75 3.75 0 0 1 0 7.5H7",
	"upload":        "M8 10.25v-8M4.75 5.5L8 2.25l3.25 3.25M2.5 11v2.5h11V11",
	"warning":       "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1",
	"x":             "M4 4l8 8M12 4l-8 8",
}

func icon(name string) (template.HTML, error) {
	path, ok := icons[name]
	if !ok {
		return "", fmt.Errorf("there is no icon %q", name)
	}
	return template.HTML(`<svg class="icon icon-` + name + `" viewBox="0 0 16 16" aria-hidden="true"><path d="` + path + `"/></svg>`), nil
}

// MustIcon is for markup that Go writes. Call it at start, since an unknown name panics.
func MustIcon(name string) template.HTML {
	drawn, err := icon(name)
	if err != nil {
		panic(err)
	}
	return drawn
}
