package page

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/gin-gonic/gin"
	"pgregory.net/rapid"
)

func TestAStencilUnpacksToItsPartsAndFills(t *testing.T) {
	piece := rapid.Custom(func(t *rapid.T) []byte {
		times := rapid.SampledFrom([]int{0, 1, 7, 65535, 65536}).Draw(t, "times")
		return bytes.Repeat(rapid.SliceOfN(rapid.Byte(), 1, 3).Draw(t, "bytes"), times)
	})
	rapid.Check(t, func(t *rapid.T) {
		parts := rapid.SliceOfN(piece, 1, 3).Draw(t, "parts")
		want, fills := bytes.Clone(parts[0]), []string(nil)
		for _, part := range parts[1:] {
			fill := piece.Draw(t, "fill")
			want, fills = append(append(want, fill...), part...), append(fills, string(fill))
		}
		stencil := NewStencil(HTMLType, parts...)
		for accepted, packed := range map[string]bool{"": false, "gzip;q=0": false, "br, gzip": true} {
			response := httptest.NewRecorder()
			c, _ := gin.CreateTestContext(response)
			c.Request = httptest.NewRequest(http.MethodGet, "/", nil)
			c.Request.Header.Set("Accept-Encoding", accepted)
			stencil.Send(c, fills...)
			var body io.Reader = response.Body
			if packed {
				var err error
				if body, err = gzip.NewReader(body); err != nil {
					t.Fatal(err)
				}
			}
			if got, err := io.ReadAll(body); err != nil || !bytes.Equal(got, want) {
				t.Fatalf("Accept-Encoding %q: %d bytes, want %d: %v", accepted, len(got), len(want), err)
			}
		}
	})
}
