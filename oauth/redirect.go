package oauth

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

const maxRedirectBytes = 2000

var (
	// These are the characters of RFC 3986 without '#'. Browsers and Go read the others differently.
	uriCharacters = regexp.MustCompile(`^[\w\-.~:/?\[\]@!$&'()*+,;=%]+$`)
	hostName      = regexp.MustCompile(`^[\w\-.:]+$`)
	// No setting can allow these schemes.
	unsafeSchemes = []string{"javascript", "vbscript", "data", "file", "blob", "about"}
)

// redirectURI is a place that a browser can safely be sent to with a code.
type redirectURI struct {
	text   string // as the client wrote it
	parsed *url.URL
}

func parseRedirect(text string) (redirectURI, error) {
	parsed, err := url.Parse(text)
	uri := redirectURI{text: text, parsed: parsed}
	switch {
	case len(text) > maxRedirectBytes:
		return uri, fmt.Errorf("is over %d characters", maxRedirectBytes)
	case strings.Contains(text, "#"):
		return uri, errors.New("has a fragment")
	case err != nil || !uriCharacters.MatchString(text) || parsed.Scheme == "":
		return uri, errors.New("is not an absolute URI")
	case slices.Contains(unsafeSchemes, parsed.Scheme) || parsed.Opaque != "":
		return uri, errors.New("is not the address of a site or an app")
	case parsed.User != nil:
		return uri, errors.New("has a user name in it")
	case (uri.isWeb() || parsed.Host != "") && !hostName.MatchString(uri.host()):
		return uri, errors.New("has no plain host name")
	case parsed.Scheme == "http" && !uri.isLoopback():
		return uri, errors.New("must use https, unless it is on localhost")
	}
	return uri, nil
}

func (r redirectURI) host() string { return strings.ToLower(r.parsed.Hostname()) }

func (r redirectURI) isWeb() bool { return r.parsed.Scheme == "http" || r.parsed.Scheme == "https" }

func (r redirectURI) isLoopback() bool { return r.isWeb() && isLoopbackHost(r.host()) }

func isLoopbackHost(host string) bool {
	address, _ := netip.ParseAddr(host)
	return host == "localhost" || address.IsLoopback()
}

// matches is exact, but on loopback an app listens on whichever port is free (RFC 8252) and may leave out a lone slash.
func (r redirectURI) matches(registered string) bool {
	other, err := parseRedirect(registered)
	return r.text == registered || err == nil && r.isLoopback() &&
		r.parsed.Scheme == other.parsed.Scheme && r.host() == other.host() && r.parsed.RequestURI() == other.parsed.RequestURI()
}

// sameRedirect reports whether a token request names the address, port included, that its code was sent to.
func sameRedirect(named, sentTo string) bool {
	uri, err := parseRedirect(named)
	other, otherErr := parseRedirect(sentTo)
	return err == nil && otherErr == nil && uri.matches(sentTo) && uri.parsed.Port() == other.parsed.Port()
}

// destination is what a person is told that access goes to.
func (r redirectURI) destination() string {
	if r.isWeb() {
		return r.host()
	}
	return r.parsed.Scheme + "://" + r.host()
}

// with adds parameters, and leaves the client's own query as it was.
func (r redirectURI) with(parameters url.Values) string {
	if strings.Contains(r.text, "?") {
		return r.text + "&" + parameters.Encode()
	}
	return r.text + "?" + parameters.Encode()
}

// permit applies the installation's settings, and says which one refuses.
func (c Config) permit(uri redirectURI) error {
	namesScheme := func(scheme string) bool { return strings.EqualFold(strings.TrimSpace(scheme), uri.parsed.Scheme) }
	if !uri.isWeb() && !slices.ContainsFunc(c.RedirectSchemes, namesScheme) {
		return fmt.Errorf("uses the scheme %s, which is not in LECTERN_REDIRECT_SCHEMES", uri.parsed.Scheme)
	}
	if len(c.RedirectDomains) > 0 && !slices.ContainsFunc(c.RedirectDomains, uri.isIn) {
		return fmt.Errorf("is on %s, which is not in LECTERN_REDIRECT_DOMAINS", uri.host())
	}
	return nil
}

func (r redirectURI) isIn(domain string) bool {
	domain = strings.ToLower(strings.TrimSpace(domain))
	if parent, wildcard := strings.CutPrefix(domain, "*."); wildcard {
		return strings.HasSuffix(r.host(), "."+parent)
	}
	return domain != "" && r.host() == domain || r.isLoopback() && isLoopbackHost(domain)
}
