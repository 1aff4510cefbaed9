package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"runtime/debug"

	"github.com/gin-gonic/gin"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/lectern/lectern/internal/database"
)

// serveBaseline is the limit that the libraries set: mcp-go and gin with a token look-up, and then either one row read
// or one durable insert. It returns the text on standard input once, as plain content.
func serveBaseline(source string) {
	debug.SetGCPercent(400)
	db := must(database.Open(ctx, source))
	must(db.Exec(ctx, `CREATE TABLE IF NOT EXISTS bare (id TEXT PRIMARY KEY, text TEXT NOT NULL)`))
	hash := func(token string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(token))) }
	const insert, read = `INSERT INTO bare (id, text) VALUES ($1, $2)`, `SELECT text FROM bare WHERE id = $1`
	must(db.Exec(ctx, `DELETE FROM bare`))
	must(db.Exec(ctx, `CREATE TABLE IF NOT EXISTS bare_inserts (id TEXT PRIMARY KEY, text TEXT NOT NULL)`))
	must(db.Exec(ctx, insert, hash("Bearer bare"), "someone"))
	must(db.Exec(ctx, insert, "lesson", string(must(io.ReadAll(os.Stdin)))))

	tools := server.NewMCPServer("bare", "1", server.WithToolCapabilities(false))
	tools.AddTool(mcp.NewTool("get_lesson"), func(ctx context.Context, _ mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		var text string
		err := db.Get(ctx, &text, read, "lesson")
		return mcp.NewToolResultText(text), err
	})
	tools.AddTool(mcp.NewTool("append_lesson_markdown"), func(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		_, err := db.Exec(ctx, `INSERT INTO bare_inserts (id, text) VALUES ($1, $2)`, database.NewID(), request.GetString("markdown", ""))
		return mcp.NewToolResultText("ok"), err
	})
	transport := server.NewStreamableHTTPServer(tools, server.WithStateLess(true), server.WithDisableStreaming(true))
	engine := gin.New()
	engine.POST("/mcp/authoring", func(c *gin.Context) {
		var person string
		if db.Get(c.Request.Context(), &person, read, hash(c.GetHeader("Authorization"))) != nil {
			c.Status(http.StatusUnauthorized)
			return
		}
		transport.ServeHTTP(c.Writer, c.Request)
	})
	listener := must(new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0"))
	fmt.Printf("http://%s\n", listener.Addr())
	check(http.Serve(listener, engine))
}
