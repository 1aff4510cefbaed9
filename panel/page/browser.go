package page

import (
	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
)

// Browser says where a request comes from, for sign-ins and their throttles.
func Browser(c *gin.Context) accounts.Browser {
	return accounts.Browser{Address: c.ClientIP(), UserAgent: c.Request.UserAgent()}
}
