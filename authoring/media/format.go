package media

import (
	"errors"
	"strings"

	"github.com/gabriel-vasile/mimetype"
)

// headBytes is how much of a file decides its format.
const headBytes = 64 << 10

// format says what becomes of one type of file.
type format struct {
	kind, contentType string
	// clean removes from a picture whatever is not needed to show it. It copies the pixels without decoding them.
	clean func(original []byte) (picture, error)
	// split finds the metadata of a recording, which is too large to hold and is blanked as it is read.
	split func() splitter
	// refusedAs names a picture format that we cannot clean.
	refusedAs string
}

// picture is a cleaned picture, with its size as it is shown.
type picture struct {
	bytes         []byte
	width, height int
}

var (
	errCutShort = errors.New("it is cut short")
	errNoPixels = errors.New("it holds no pixels")
)

// formats holds, by detected type, what is shown, cleaned or refused. Anything else is a download, kept as it came.
var formats = map[string]format{
	"image/jpeg": {kind: "image", contentType: "image/jpeg", clean: cleanJPEG},
	"image/png":  {kind: "image", contentType: "image/png", clean: cleanPNG},
	"image/apng": {kind: "image", contentType: "image/png", clean: cleanPNG},
	"image/webp": {kind: "image", contentType: "image/webp", clean: cleanWebP},
	"image/gif":  {kind: "image", contentType: "image/gif", clean: cleanGIF},

	"image/heic":          {refusedAs: "HEIC"},
	"image/heic-sequence": {refusedAs: "HEIC"},
	"image/heif":          {refusedAs: "HEIF"},
	"image/heif-sequence": {refusedAs: "HEIF"},
	"image/avif":          {refusedAs: "AVIF"},
	"image/tiff":          {refusedAs: "TIFF"},
	"image/jxl":           {refusedAs: "JPEG XL"},

	"video/mp4":       {kind: "video", contentType: "video/mp4", split: splitMP4},
	"video/x-m4v":     {kind: "video", contentType: "video/mp4", split: splitMP4},
	"video/quicktime": {kind: "video", contentType: "video/quicktime", split: splitMP4},
	"video/webm":      {kind: "video", contentType: "video/webm", split: splitWebM},
	"video/3gpp":      {kind: "file", contentType: "video/3gpp", split: splitMP4},
	"video/3gpp2":     {kind: "file", contentType: "video/3gpp2", split: splitMP4},

	"audio/mpeg":  {kind: "audio", contentType: "audio/mpeg"},
	"audio/mp4":   {kind: "audio", contentType: "audio/mp4", split: splitMP4},
	"audio/x-m4a": {kind: "audio", contentType: "audio/mp4", split: splitMP4},
	"audio/aac":   {kind: "audio", contentType: "audio/aac"},
	"audio/ogg":   {kind: "audio", contentType: "audio/ogg"},
	"audio/wav":   {kind: "audio", contentType: "audio/wav"},
	"audio/flac":  {kind: "audio", contentType: "audio/flac"},
}

// brands holds the files of the MP4 family that detection gets wrong, by what follows their first size.
var brands = map[string]format{"ftypMSNV": formats["video/mp4"], "ftypcrx": {refusedAs: "CR3"}}

func identify(head []byte) format {
	if known, ok := brands[strings.TrimSpace(string(head[min(4, len(head)):min(12, len(head))]))]; ok {
		return known
	}
	if isSVG(head) {
		return format{kind: "image", contentType: svgType, clean: cleanSVG}
	}
	detected, _, _ := strings.Cut(mimetype.Detect(head).String(), ";")
	if known, ok := formats[detected]; ok {
		return known
	}
	if detected == svgType { // any XML that mentions <svg> near its top
		detected = "text/xml"
	}
	return format{kind: "file", contentType: detected}
}
