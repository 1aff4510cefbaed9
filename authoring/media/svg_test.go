package media

import (
	"bytes"
	"encoding/base64"
	"strings"
	"testing"
)

const (
	svgStart = `<svg xmlns="http://www.w3.org/2000/svg">`
	drawing  = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="40px" height="30">` +
		`<style>a &gt; b { fill: "red" }</style><use xlink:href="#a"></use><image href="data:image/png;base64,AAAA"></image>` +
		`<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">1 &lt; 2 &amp; café</p></foreignObject></svg>`
)

func TestADrawingIsTheSameHoweverItWasSaved(t *testing.T) {
	for name, saved := range map[string]string{
		"plain":       drawing,
		"BOM":         "\ufeff\r\n" + drawing + "\r\n",
		"Latin-1":     `<?xml version="1.0" encoding="ISO-8859-1"?>` + strings.Replace(drawing, "é", "\xe9", 1),
		"commented":   "<!--" + strings.Repeat("licence ", 2000) + "-->" + drawing,
		"CDATA":       strings.Replace(drawing, `a &gt; b`, `<![CDATA[a > b]]>`, 1),
		"Illustrator": `<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]>` + strings.Replace(drawing, svgNamespace, "&ns;", 1),
	} {
		if file, kept, err := inspected([]byte(saved)); err != nil || string(kept) != drawing || file.Width != 40 || file.Height != 30 {
			t.Errorf("%s: %+v, %v: %s", name, file, err, kept)
		}
	}
}

func TestADrawingLosesWhatCouldRun(t *testing.T) {
	for inside, want := range map[string]string{
		`<script>go()</script><g/>`:                                             `<g></g>`,
		`<h:script xmlns:h="http://www.w3.org/1999/xhtml"><g/></h:script>`:      ``,
		`<g onClick="go()" id="a"/>`:                                            `<g id="a"></g>`,
		`<a href=" Java&#9;Script:go()">x</a>`:                                  `<a>x</a>`,
		`<a href="https://example.com/">x</a>`:                                  `<a href="https://example.com/">x</a>`,
		`<animate attributeName="href" values="a;javascript:go()"/>`:            `<animate attributeName="href"></animate>`,
		`<use href="data:image/svg+xml,x"/>`:                                    `<use></use>`,
		`<foreignObject><iframe srcdoc="x"/></foreignObject>`:                   `<foreignObject></foreignObject>`,
		`<?xml-stylesheet href="x.xsl"?><metadata>Greenwich</metadata><!--x-->`: ``,
	} {
		if _, kept, err := inspected([]byte("<svg>" + inside + "</svg>")); err != nil || string(kept) != svgStart+want+"</svg>" {
			t.Errorf("%s became %s, %v", inside, kept, err)
		}
	}
}

func TestABrokenDrawingIsRefusedWithTheCause(t *testing.T) {
	for want, content := range map[string]string{
		"cut short":    `<svg><g>`,
		"do not match": `<svg><g></svg>`,
		"line 2":       "<svg>\n&nbsp;</svg>",
		"too deeply":   "<svg>" + strings.Repeat("<g>", maxSVGDepth),
		"entities":     `<!DOCTYPE svg [<!ENTITY a "` + strings.Repeat("a", 1000) + `">]><svg>` + strings.Repeat("&a;", 100_000) + `</svg>`,
	} {
		if _, _, err := inspected([]byte(content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestOtherXMLThatHoldsADrawingIsADownload(t *testing.T) {
	if file, _, err := inspected([]byte(`<?xml version="1.0"?><quiz>` + drawing + `</quiz>`)); err != nil || file.Kind != "file" || file.ContentType != "text/xml" {
		t.Errorf("%+v, %v", file, err)
	}
}

func TestAPhotoInsideADrawingLosesItsPlace(t *testing.T) {
	holding := func(photo []byte, lineEnd string) []byte {
		encoded := base64.StdEncoding.EncodeToString(photo)
		return []byte(svgStart + `<image href="data:image/any;base64,` + encoded[:4] + lineEnd + encoded[4:] + `"></image></svg>`)
	}
	for name, photo := range map[string][]byte{"jpeg": taggedJPEG(6), "png": taggedPNG(1), "svg": holding(taggedWebP(1), "")} {
		_, alone, _ := inspected(photo)
		if _, kept, err := inspected(holding(photo, "&#10;")); err != nil || bytes.Equal(alone, photo) || !bytes.Equal(kept, holding(alone, "")) {
			t.Errorf("%s was not cleaned as it is on its own: %v", name, err)
		}
	}
	for cause, photo := range map[string][]byte{"TIFF": []byte("II*\x00\x08\x00\x00\x00"), "damaged": taggedJPEG(1)[:40]} {
		if _, _, err := inspected(holding(photo, "")); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", cause, err)
		}
	}
}
