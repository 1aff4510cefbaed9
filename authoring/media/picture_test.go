package media

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color/palette"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lectern/lectern/internal/fault"
)

const place = "51.4769N-0.0005W"

// phoneExif is little-endian Exif with a turn and a pointer to a position.
func phoneExif(turn uint16) []byte {
	exif := []byte("II\x2a\x00\x08\x00\x00\x00\x02\x00" + "\x12\x01\x03\x00\x01\x00\x00\x00")
	return append(binary.LittleEndian.AppendUint16(exif, turn), "\x00\x00"+"\x25\x88\x04\x00\x01\x00\x00\x00\x26\x00\x00\x00"+"\x00\x00\x00\x00"+place...)
}

func noise() *image.Paletted {
	pixels := image.NewPaletted(image.Rect(0, 0, 48, 32), palette.Plan9)
	_, _ = rand.NewChaCha8([32]byte{}).Read(pixels.Pix)
	return pixels
}

func taggedJPEG(turn uint16) []byte {
	segment := func(marker byte, body string) []byte {
		return append(binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(len(body)+2)), body...)
	}
	var plain bytes.Buffer
	_ = jpeg.Encode(&plain, noise(), nil)
	return slices.Concat(plain.Bytes()[:2], segment(0xe0, "JFIF\x00\x01\x02\x00\x00\x01\x00\x01\x06\x01"+place+".."),
		segment(0xe1, exifPrefix+string(phoneExif(turn))), segment(0xe1, "http://ns.adobe.com/xap/1.0/\x00"+place),
		segment(0xe2, "ICC_PROFILE\x00colours"), segment(0xe2, "MPF\x00"+place), segment(0xed, "Photoshop 3.0\x00"+place), []byte{0xff}, segment(0xfe, place),
		plain.Bytes()[2:], []byte("\xff\xd8 a second picture at "+place))
}

func taggedPNG(turn uint16) []byte {
	var plain bytes.Buffer
	_ = png.Encode(&plain, noise())
	end := plain.Len() - 12
	return slices.Concat(plain.Bytes()[:end], pngChunk("eXIf", phoneExif(turn)), pngChunk("iTXt", []byte("XML:com.adobe.xmp\x00\x00\x00\x00\x00"+place)),
		plain.Bytes()[end:], []byte(place))
}

// taggedWebP holds 48 by 32 lossless pixels, each of whose five codes has the one symbol 0.
func taggedWebP(turn uint16) []byte {
	chunk := func(name, body string) []byte {
		return append(binary.LittleEndian.AppendUint32([]byte(name), uint32(len(body))), body+"\x00"[:len(body)%2]...)
	}
	return chunk("RIFF", "WEBP"+string(slices.Concat(chunk("VP8X", "\x0c\x00\x00\x00\x2f\x00\x00\x1f\x00\x00"),
		chunk("VP8L", "\x2f\x2f\xc0\x07\x00\x88\x88\x08\x00"), chunk("EXIF", string(phoneExif(turn))), chunk("XMP ", place+"!"))))
}

func taggedGIF() []byte {
	var plain bytes.Buffer
	_ = gif.EncodeAll(&plain, &gif.GIF{Image: []*image.Paletted{noise(), noise()}, Delay: []int{5, 9}, LoopCount: 3})
	note := string(rune(len(place))) + place + "\x00"
	return append(plain.Bytes()[:plain.Len()-1], "\x21\xfe"+note+"\x21\xff\x0bXMP DataXMP"+note+"\x3b"...)
}

func inspected(content []byte) (file File, kept []byte, err error) {
	file.Name = "upload"
	reader, err := file.inspect(bufio.NewReaderSize(bytes.NewReader(content), headBytes))
	if err == nil {
		kept, err = io.ReadAll(reader)
	}
	return file, kept, err
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestPicturesKeepPixelsAndOrientationAndLoseTheirPlace(t *testing.T) {
	for name, tagged := range map[string]func(uint16) []byte{"jpeg": taggedJPEG, "png": taggedPNG, "webp": taggedWebP} {
		for turn := uint16(1); turn <= 8; turn++ {
			t.Run(fmt.Sprint(name, turn), func(t *testing.T) {
				file, kept, err := inspected(tagged(turn))
				if err != nil || bytes.Contains(kept, []byte(place)) {
					t.Fatalf("the place is still there, or: %v", err)
				}
				want := File{Name: "upload", Kind: "image", ContentType: "image/" + name, Width: 48, Height: 32}
				if turn >= 5 && name != "webp" {
					want.Width, want.Height = 32, 48
				}
				if file != want {
					t.Errorf("got %+v, want %+v", file, want)
				}
				_, exif, _ := bytes.Cut(kept, []byte("MM\x00\x2a"))
				if got := max(1, readOrientation(append([]byte("MM\x00\x2a"), exif...))); got != orientation(turn) {
					t.Errorf("the orientation is %d", got)
				}
				before, _, _ := image.Decode(bytes.NewReader(tagged(turn)))
				if after, _, err := image.Decode(bytes.NewReader(kept)); err != nil || !reflect.DeepEqual(before, after) {
					t.Errorf("the pixels changed: %v", err)
				}
				if name == "jpeg" && !bytes.Contains(kept, []byte("ICC_PROFILE\x00colours")) {
					t.Error("the colour profile is gone")
				}
			})
		}
	}
}

func TestAGIFKeepsItsAnimation(t *testing.T) {
	_, kept, err := inspected(taggedGIF())
	if err != nil || bytes.Contains(kept, []byte(place)) {
		t.Fatalf("the place is still there, or: %v", err)
	}
	if !reflect.DeepEqual(must(gif.DecodeAll(bytes.NewReader(taggedGIF()))), must(gif.DecodeAll(bytes.NewReader(kept)))) {
		t.Error("the frames changed")
	}
}

func TestOversizedPicturesAreRefusedFromTheirHeaders(t *testing.T) {
	huge := taggedPNG(1)
	copy(huge[8:], pngChunk("IHDR", append([]byte("\x00\x00\x75\x30\x00\x00\x75\x30"), huge[24:29]...)))
	for want, content := range map[string][]byte{"30000 by 30000 pixels": huge, "over 40 MB": append(taggedJPEG(1), make([]byte, MaxPictureBytes)...)} {
		if _, _, err := inspected(content); !fault.Is(err, fault.TooLarge) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestEveryTruncationIsRefusedOrStillClean(t *testing.T) {
	for _, whole := range [][]byte{taggedJPEG(6), taggedPNG(6), taggedWebP(6), taggedGIF()} {
		for length := 0; length < len(whole); length += 1 + length/100 {
			file, kept, err := inspected(whole[:length])
			if err != nil && !fault.Is(err, fault.Invalid) || file.Kind == "image" && bytes.Contains(kept, []byte(place)) {
				t.Fatalf("%q cut at %d: %v", whole[:4], length, err)
			}
		}
	}
}

func FuzzCleaningTwiceChangesNothing(f *testing.F) {
	for _, seed := range [][]byte{taggedJPEG(6), taggedPNG(3), taggedWebP(8), taggedGIF(), []byte(drawing)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		file, once, err := inspected(content)
		if err != nil && fault.As(err) == nil {
			t.Fatalf("an error that cannot be shown: %v", err)
		}
		if err != nil || file.Kind != "image" {
			return
		}
		if again, twice, err := inspected(once); err == nil && again.Kind == "image" && !bytes.Equal(once, twice) {
			t.Fatalf("%q became %q", once, twice)
		}
	})
}
