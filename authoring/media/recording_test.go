package media

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/lectern/lectern/internal/fault"
)

func box(name string, content ...string) string {
	body := strings.Join(content, "")
	return string(binary.BigEndian.AppendUint32(nil, uint32(8+len(body)))) + name + body
}

func longBox(name, body string) string {
	return "\x00\x00\x00\x01" + name + string(binary.BigEndian.AppendUint64(nil, uint64(16+len(body)))) + body
}

func zeros(length int) string { return strings.Repeat("\x00", length) }

func unused(was string) string { return box("free", zeros(len(was)-8)) }

// frames look like metadata, but are not.
var frames = strings.Repeat(box("udta", "frame")+webmTags+"\x85frame", 4000)

// movie has metadata wherever a phone, a camera or an editor puts it, each box of which passes through edit.
func movie(brand string, edit func(string) string) string {
	track := box("trak", box("tkhd", "turn"), box("uuid", sphericalUUID, "360"), edit(box("udta", box("loci", place))),
		box("mdia", edit(box("meta", place)), box("minf", box("stbl", "offsets"))), zeros(4))
	return box("ftyp", brand, zeros(4)) + edit(box("uuid", "sixteen byte id.<x:xmpmeta>", place)) + longBox("mdat", frames) +
		box("moov", track, edit(box("udta", box("\xa9xyz", place), zeros(4))), track,
			edit(box("meta", box("keys", box("mdta", "com.apple.quicktime.location.ISO6709")), box("ilst", box("\x00\x00\x00\x01", box("data", place)))))) +
		box("moof", box("traf", edit(box("udta", place)), box("trun", "offsets"))) + edit(box("skip", place)) + "\x00\x00\x00\x00mdat" + frames
}

func unedited(box string) string { return box }

// webm has tags before and after clusters, of which one has no size, as when a browser records.
func webm(tags string) string {
	const header, cluster = "\x1a\x45\xdf\xa3\x87\x42\x82\x84webm", "\x1f\x43\xb6\x75"
	block := "\xa3" + string(binary.BigEndian.AppendUint32(nil, 1<<28|uint32(len(frames)))) + frames
	tags = webmTags + string([]byte{0x80 | byte(len(tags))}) + tags
	return header + webmSegment + "\x01\xff\xff\xff\xff\xff\xff\xff" + tags + cluster + "\x83\xe7\x81\x00" + cluster + "\xff" + block + tags
}

func TestRecordingsLoseTheirPlaceAndNothingMoves(t *testing.T) {
	start := box("ftyp", "isom", zeros(4))
	for name, c := range map[string]struct{ content, want, kind, contentType string }{
		"MP4":             {movie("mp42", unedited), movie("mp42", unused), "video", "video/mp4"},
		"QuickTime":       {movie("qt  ", unedited), movie("qt  ", unused), "video", "video/quicktime"},
		"M4V":             {movie("M4V ", unedited), movie("M4V ", unused), "video", "video/mp4"},
		"a Sony camera's": {movie("MSNV", unedited), movie("MSNV", unused), "video", "video/mp4"},
		"a voice memo":    {movie("M4A ", unedited), movie("M4A ", unused), "audio", "audio/mp4"},
		"3GP":             {movie("3gp4", unedited), movie("3gp4", unused), "file", "video/3gpp"},
		"a 64-bit size":   {start + longBox("udta", place), start + longBox("free", zeros(len(place))), "video", "video/mp4"},
		"a box that is larger than its parent": {
			start + box("moov", "\x7f\x00\x00\x00udta", place) + box("mdat", frames),
			start + box("moov", "\x7f\x00\x00\x00free", zeros(len(place))) + box("mdat", frames), "video", "video/mp4",
		},
		"WebM":             {webm(place), webm("\xec\x01\x00\x00\x00\x00\x00\x00\x07" + zeros(7)), "video", "video/webm"},
		"WebM, short tags": {webm("51N0W"), webm("\xec\x10\x00\x00\x00"), "video", "video/webm"},
	} {
		for _, pace := range []func(io.Reader) io.Reader{iotest.DataErrReader, iotest.OneByteReader} {
			var file File
			reader := must(file.inspect(bufio.NewReaderSize(pace(strings.NewReader(c.content)), headBytes)))
			if kept := must(io.ReadAll(pace(reader))); string(kept) != c.want || file.Kind != c.kind || file.ContentType != c.contentType {
				t.Errorf("%s: %+v became %q", name, file, strings.ReplaceAll(string(kept), frames, "…"))
			}
		}
	}
}

func TestARecordingThatBreaksOffIsAnError(t *testing.T) {
	whole := movie("mp42", unedited)
	for length := strings.Index(whole, "moov"); length < strings.Index(whole, "moof"); length++ {
		sender := io.MultiReader(strings.NewReader(whole[:length]), iotest.ErrReader(io.ErrUnexpectedEOF))
		if _, err := io.Copy(io.Discard, must(new(File).inspect(bufio.NewReaderSize(sender, headBytes)))); !errors.Is(err, io.ErrUnexpectedEOF) {
			t.Fatalf("after %d bytes: %v", length, err)
		}
	}
}

func TestARawPhotoIsNotTakenForAVideo(t *testing.T) {
	if _, _, err := inspected([]byte(movie("crx ", unedited))); !fault.Is(err, fault.Invalid) || !strings.Contains(err.Error(), "CR3") {
		t.Errorf("got %v", err)
	}
}

func FuzzBlankingKeepsTheLengthAndIsDoneOnce(f *testing.F) {
	f.Add([]byte(box("moov", box("trak", longBox("udta", place), zeros(4)), box("meta", place)) + box("mdat", "frames")))
	f.Add([]byte(webmSegment + "\xff" + webmTags + "\x90" + place + "\xa3\x81a"))
	f.Fuzz(func(t *testing.T, content []byte) {
		for _, split := range []func() splitter{splitMP4, splitWebM} {
			blanked := func(content []byte) []byte {
				return must(io.ReadAll(&blanker{source: bufio.NewReader(bytes.NewReader(content)), next: split()}))
			}
			if once := blanked(content); len(once) != len(content) || !bytes.Equal(blanked(once), once) {
				t.Fatalf("%q became %q, and then %q", content, once, blanked(once))
			}
		}
	})
}
