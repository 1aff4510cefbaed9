package api_test

import (
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/sitetest"
)

func description(t *testing.T, site *sitetest.Site) (file sitetest.Args) {
	sitetest.Must(t, yaml.Unmarshal([]byte(site.Visitor().Get("/api/v1/openapi.yaml").Want(200).Body), &file))
	return file
}

func TestTheDescriptionListsExactlyTheRoutes(t *testing.T) {
	site := sitetest.SQLite(t)
	var described, mounted []string
	for path, item := range description(t, site)["paths"].(sitetest.Args) {
		for method := range maps.Keys(item.(sitetest.Args)) {
			if method != "parameters" {
				described = append(described, strings.ToUpper(method)+" "+path)
			}
		}
	}
	for _, route := range site.Engine.Routes() {
		if path, ok := strings.CutPrefix(route.Path, "/api/v1"); ok && route.Method != http.MethodOptions {
			mounted = append(mounted, route.Method+" "+regexp.MustCompile(`:(\w+)`).ReplaceAllString(path, "{$1}"))
		}
	}
	slices.Sort(described)
	if slices.Sort(mounted); !slices.Equal(described, mounted) {
		t.Errorf("described %q\nmounted   %q", described, mounted)
	}
}

// forbidOtherFields closes every object schema, so that an undescribed field fails the test.
// The published file leaves them open, for fields that are added later.
func forbidOtherFields(node any) {
	schema, _ := node.(sitetest.Args)
	for _, inner := range schema {
		forbidOtherFields(inner)
	}
	if schema["properties"] != nil {
		schema["unevaluatedProperties"] = false
	}
}

func TestResponsesFitTheDescription(t *testing.T) {
	site := sitetest.SQLite(t)
	teacher := site.Person(accounts.Instructor)
	agent := teacher.Showcase()
	agent.Draft("Optics", "Empty", "")
	teacher.Publish("optics")
	file := description(t, site)
	forbidOtherFields(file)
	for _, extended := range []string{"Course", "LessonSummary"} {
		delete(file["components"].(sitetest.Args)["schemas"].(sitetest.Args)[extended].(sitetest.Args), "unevaluatedProperties")
	}
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	sitetest.Must(t, compiler.AddResource("openapi.yaml", file))

	fits := func(response sitetest.Response, place string) {
		t.Helper()
		schema, err := compiler.Compile("openapi.yaml#" + place + "/content/application~1json/schema")
		sitetest.Must(t, err)
		var value any
		response.Decode(&value)
		if err := schema.Validate(value); err != nil {
			t.Errorf("%s: %v", place, err)
		}
	}
	success := func(route, method string) string {
		return "/paths/" + strings.ReplaceAll(route, "/", "~1") + "/" + method + "/responses/200"
	}
	const lesson = "/courses/{course}/lessons/{lesson}"
	for route, paths := range map[string][]string{
		"/courses":                 {courses, courses + "?limit=1"},
		"/courses/{course}":        {mechanics},
		"/courses/{course}/search": {mechanics + "/search?q=force"},
		lesson:                     {forces, forces + "?format=html", forces + "?format=markdown", courses + "/optics/lessons/empty"},
		lesson + "/quiz":           {forces + "/quiz", forces + "/quiz?format=html"},
	} {
		for _, path := range paths {
			fits(agent.Get(path).Want(200), success(route, "get"))
		}
	}
	var sheet struct{ Attempt string }
	agent.Get(forces + "/quiz").Decode(&sheet)
	answers := sitetest.Args{"unit": sitetest.Args{"choices": []int{0, 1, 2, 3}}}
	fits(agent.PostJSON(forces+"/quiz", sitetest.Args{"attempt": sheet.Attempt, "answers": answers}).Want(200, "FEEDBACK"), success(lesson+"/quiz", "post"))
	fits(site.Visitor().Get(forces).Want(401), "/components/responses/Error")
}
