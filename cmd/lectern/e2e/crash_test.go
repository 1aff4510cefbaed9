package e2e

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/sync/errgroup"

	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/internal/proctest"
	"github.com/lectern/lectern/internal/sitetest"
)

// twoBlocks is an append that would show if only half of it were stored.
func twoBlocks(mark string) string { return fmt.Sprintf("Start %s.\n\nEnd %[1]s.\n", mark) }

func TestAHundredKillsLoseNoAcknowledgedWrite(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, source string) {
		installation, token := staffed(t, source, "LECTERN_TOOL_RATE=0")
		server := installation.Serve()
		agent := sitetest.NewAgent(t, server.URL, token)
		lessons := []string{agent.Draft("Busy", "One", "Text."), agent.Draft("Busy", "Two", "Text.")}
		agent.Draft("Live", "News", "Text.")
		cookie := signIn(t, server.URL).Header.Get("Cookie")
		random := rand.New(rand.NewPCG(9, 9))
		acknowledged, releases := make([][]string, len(lessons)), 0

		for kill := range 100 {
			agent, person := sitetest.NewAgent(t, server.URL, token), sitetest.NewClient(t, server.URL)
			person.Header.Set("Cookie", cookie)
			var writers sync.WaitGroup
			underway := make(chan struct{}, 1)
			for i, lesson := range lessons {
				writers.Go(func() {
					for n := 0; ; n++ {
						mark := fmt.Sprintf("%d-%d", kill, n)
						if result, err := agent.Try("append_lesson_markdown", args{"lesson": lesson, "markdown": twoBlocks(mark)}); err != nil || result.IsError {
							return
						}
						acknowledged[i] = append(acknowledged[i], mark)
					}
				})
			}
			writers.Go(func() {
				defer close(underway)
				for n := 0; ; n++ {
					_, _ = agent.Try("append_lesson_markdown", args{"lesson": "live/news", "markdown": fmt.Sprintf("Item %d-%d.", kill, n)})
					if publish(person, "live") != nil {
						return
					}
					if releases++; n == 0 {
						underway <- struct{}{}
					}
				}
			})
			<-underway
			time.Sleep(time.Duration(random.IntN(15_000)) * time.Microsecond)
			server.Kill()
			writers.Wait()
			server = installation.Serve()
		}

		site := sitetest.Start(t, source)
		editor := site.Person("editor")
		count := func(query string, arguments ...any) (rows int) {
			sitetest.Must(t, site.DB.Get(t.Context(), &rows, `SELECT count(*) FROM `+query, arguments...))
			return rows
		}
		for i, address := range lessons {
			lesson, err := site.Drafts.Lesson(t.Context(), editor.Actor, address)
			sitetest.Must(t, err)
			head, err := site.Drafts.Read(t.Context(), lesson, lesson.Revision)
			sitetest.Must(t, err)
			for _, mark := range acknowledged[i] {
				if strings.Count(head.Markdown(), twoBlocks(mark)) != 1 {
					t.Fatalf("%s does not hold the acknowledged write %s once", address, mark)
				}
			}
			if audited := count(`audit_entries WHERE subject_id = $1`, lesson.ID); audited != int(head.Number) || len(head.Blocks) != 2*audited-1 {
				t.Fatalf("%s: revision %d, %d blocks, %d audit entries", address, head.Number, len(head.Blocks), audited)
			}
		}
		if stored := count(`releases`); releases < 100 || stored < releases || stored != count(`audit_entries WHERE action = 'release.publish'`) {
			t.Fatalf("%d releases were acknowledged and %d stored", releases, stored)
		}
		editor.Get("/learn/live/news").Want(http.StatusOK, "Item 99-0.")
		t.Logf("%d writes and %d releases were acknowledged", len(acknowledged[0])+len(acknowledged[1]), releases)
	})
}

func TestAServerAndSeveralAgentsStartTogetherOnANewFile(t *testing.T) {
	t.Parallel()
	installation := proctest.New(t, dbtest.Source(t, "sqlite"), "LECTERN_TOOL_RATE=0")
	var starts errgroup.Group
	for range 4 {
		starts.Go(func() error {
			// Each migrates, or waits for the one that does, before it looks for an administrator.
			if output, err := installation.Command("mcp").CombinedOutput(); err != nil && !strings.Contains(string(output), "no administrator yet") {
				return fmt.Errorf("%w: %s", err, output)
			}
			return nil
		})
	}
	starts.Go(installation.Command("user", "add", adminEmail, "--name", "Course Lead", "--role", "admin").Run)
	server := installation.Serve()
	sitetest.Must(t, starts.Wait())

	overHTTP := sitetest.NewAgent(t, server.URL, installation.Run("token", "create", adminEmail, "--name", "Script"))
	lesson := overHTTP.Draft("Shared", "File", "")
	const agents, each = 4, 40
	var writers errgroup.Group
	for agent := range agents {
		session := connectStdio(t, installation)
		writers.Go(func() error {
			for n := range each {
				answer, err := session.CallTool(t.Context(), &sdk.CallToolParams{
					Name: "append_lesson_markdown", Arguments: args{"lesson": lesson, "markdown": fmt.Sprintf("Line %d-%d.", agent, n)},
				})
				if err != nil || answer.IsError {
					return fmt.Errorf("%w %v", err, answer)
				}
			}
			return nil
		})
	}
	for n := range each {
		overHTTP.Call("append_lesson_markdown", args{"lesson": lesson, "markdown": fmt.Sprintf("Line http-%d.", n)})
	}
	sitetest.Must(t, writers.Wait())
	if lines := strings.Count(overHTTP.Read(lesson).String("markdown"), "Line "); lines != (agents+1)*each {
		t.Fatalf("%d lines landed", lines)
	}
}
