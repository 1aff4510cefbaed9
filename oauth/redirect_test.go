package oauth

import (
	"net/url"
	"strings"
	"testing"
)

// Whatever is accepted, the browser goes to the host that the person was shown, and only loopback matches loosely.
func FuzzRedirect(f *testing.F) {
	f.Add("http://localhost:1/callback", "http://localhost/callback")
	f.Add("https://example.com/cb?a=b", "https://example.com/cb?a=b")
	f.Add("cursor://anysphere.cursor-mcp/oauth/callback", "http://[::1]:80")
	f.Fuzz(func(t *testing.T, asked, registered string) {
		uri, err := parseRedirect(asked)
		if err != nil {
			return
		}
		sent, err := url.Parse(uri.with(url.Values{"code": {"c"}}))
		if err != nil || sent.User != nil || sent.Fragment != "" || !strings.HasSuffix(sent.RawQuery, "code=c") ||
			!strings.HasSuffix(uri.destination(), strings.ToLower(sent.Hostname())) {
			t.Fatalf("%q is shown as %q and goes to %v (%v)", asked, uri.destination(), sent, err)
		}
		if !uri.isLoopback() && (sent.Scheme == "http" || uri.matches(registered) != (asked == registered)) {
			t.Fatalf("%q is let through, against %q", asked, registered)
		}
	})
}
