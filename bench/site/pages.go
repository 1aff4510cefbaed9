package main

import (
	"fmt"
	"math"
	"net/http"
	"regexp"
	"slices"
	"strings"
)

// timePages takes every GET route. It names those that it cannot open, and those whose answers differ in size.
func (r *run) timePages(sites [2]*benchSite) {
	servers := [2]*process{r.serve(sites[0]), r.serve(sites[1])}
	defer func() { servers[0].stop(); servers[1].stop() }()
	var routes, leftOut []string
	for _, route := range must(sites[0].Routes()).Routes() {
		if route.Method == http.MethodGet && regexp.MustCompile(*matching).MatchString(route.Path) {
			routes = append(routes, route.Path)
		}
	}
	slices.Sort(routes)
	scaleHeader("Pages, milliseconds a request at 16 connections")
	for _, route := range routes {
		var requests [2][]byte
		var sizes [2]int
		for i, s := range sites {
			for _, who := range []visitor{s.teacher, s.admin, {}} {
				if sizes[i] == 0 {
					requests[i] = who.get(s.pathFor(route))
					sizes[i] = servers[i].answerBytes(requests[i])
				}
			}
		}
		if sizes[0] == 0 {
			leftOut = append(leftOut, route)
			continue
		}
		if growth := float64(sizes[1]) / float64(sizes[0]); math.Abs(growth-1) > 0.05 {
			route += fmt.Sprintf(" (%.1f times the bytes)", growth)
		}
		scaleRow(route, func(site int) float64 {
			return servers[site].rate(func(int) []byte { return requests[site] }, scaleRound, math.MaxInt64)
		})
	}
	fmt.Printf("\nNot timed, since they redirect or need a secret or a file's name: %s\n", strings.Join(leftOut, ", "))
}

// pathFor fills a route in with things of the first course.
func (s *benchSite) pathFor(route string) string {
	course := must(s.Drafts.Course(ctx, s.teacher.actor, "course-0"))
	picture := must(s.Drafts.AllMedia(ctx, s.teacher.actor, course.ID))[0].ID
	return strings.NewReplacer(
		":course", course.Slug, ":lesson", "lesson-39", ":section", "section-0", ":number", "1", ":person", s.teacher.actor.Person.ID,
		"media/:media", "media/"+picture, "media/:id", "media/"+picture, ":id", s.teacher.agent.Connection.ID, "/search", "/search?q=pass",
	).Replace(route)
}

// answerBytes is 0 for anything but success.
func (p *process) answerBytes(request []byte) int {
	l := p.dial()
	defer l.Close()
	if _, err := l.exchange(request); err != nil {
		return 0
	}
	return l.body.Len()
}
