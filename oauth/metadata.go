package oauth

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/gin-gonic/gin"
)

const publicClient = "none"

var (
	authMethods   = []string{publicClient, "client_secret_post", "client_secret_basic"}
	grantTypes    = []string{"authorization_code", "refresh_token"}
	responseTypes = []string{"code"}
)

// serverMetadata follows RFC 8414.
func (o *Server) serverMetadata(*gin.Context) (int, any, error) {
	return http.StatusOK, gin.H{
		"issuer":                                         o.config.URL,
		"authorization_endpoint":                         o.config.URL + AuthorizePath,
		"token_endpoint":                                 o.config.URL + tokenPath,
		"registration_endpoint":                          o.config.URL + registerPath,
		"revocation_endpoint":                            o.config.URL + revokePath,
		"scopes_supported":                               []string{Scope},
		"response_types_supported":                       responseTypes,
		"response_modes_supported":                       []string{"query"},
		"grant_types_supported":                          grantTypes,
		"code_challenge_methods_supported":               []string{"S256"},
		"token_endpoint_auth_methods_supported":          authMethods,
		"revocation_endpoint_auth_methods_supported":     authMethods,
		"authorization_response_iss_parameter_supported": true,
	}, nil
}

// resourceMetadata follows RFC 9728.
func (o *Server) resourceMetadata(*gin.Context) (int, any, error) {
	return http.StatusOK, gin.H{
		"resource":                 o.config.URL + ResourcePath,
		"resource_name":            "Lectern",
		"authorization_servers":    []string{o.config.URL},
		"scopes_supported":         []string{Scope},
		"bearer_methods_supported": []string{"header"},
	}, nil
}

// checkResource refuses a request for tokens to anything but this installation's MCP endpoint (RFC 8707).
// Clients name it with a trailing slash too, or by its origin alone, or not at all.
func (o *Server) checkResource(parameters url.Values) error {
	for _, resource := range parameters["resource"] {
		origin := strings.TrimSuffix(strings.TrimSuffix(resource, "/"), ResourcePath)
		if resource != "" && canonicalOrigin(origin) != canonicalOrigin(o.config.URL) {
			return refuse(invalidTarget, "The only resource here is %s.", o.config.URL+ResourcePath)
		}
	}
	return nil
}

func canonicalOrigin(origin string) string {
	origin = strings.ToLower(origin)
	if strings.HasPrefix(origin, "https:") {
		return strings.TrimSuffix(origin, ":443")
	}
	return strings.TrimSuffix(origin, ":80")
}
