package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/lectern/lectern/"

// layers lists the top-level packages from the top down. Each may import only itself and those on later rows.
var layers = [][]string{
	{"bench", "conformance"}, {"cmd"}, {"panel"}, {"mcp", "exchange"}, {"authoring", "oauth"}, {"accounts"}, {"internal"}, {"quiz"}, {"blocks", "migrations"},
}

// keptOut names imports that the layers would allow, but that a package must not know.
var keptOut = map[string][]string{
	"authoring":    {"github.com/gin-gonic", "github.com/mark3labs", "net/http"},
	"accounts":     {"github.com/gin-gonic", "github.com/mark3labs"},
	"blocks":       {"database/sql", "net/http"},
	"quiz":         {"database/sql", "net/http", "github.com/yuin/goldmark"},
	"panel/reader": {module + "authoring ", module + "authoring/review", module + "internal/database"},
	"panel/api":    {module + "authoring ", module + "authoring/review", module + "internal/database"},
}

func TestImportsPointOnlyDown(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	layerOf := func(path string) (top string, layer int) {
		top, _, _ = strings.Cut(strings.TrimPrefix(path, module), "/")
		return top, slices.IndexFunc(layers, func(row []string) bool { return slices.Contains(row, top) })
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		name := strings.TrimPrefix(paths[0], module)
		top, layer := layerOf(name)
		// Test helpers, such as internal/sitetest, run the whole product.
		if layer >= 0 && strings.HasSuffix(name, "test") || top == "bench" {
			continue
		}
		if layer < 0 {
			t.Errorf("%s is in no layer", name)
		}
		for _, imported := range paths[1:] {
			importedTop, importedLayer := layerOf(imported)
			if strings.HasPrefix(imported, module) && (importedTop != top && importedLayer <= layer || strings.HasSuffix(imported, "test")) {
				t.Errorf("%s imports %s, which is not below it", name, imported)
			}
			for _, forbidden := range slices.Concat(keptOut[top], keptOut[name]) {
				if strings.HasPrefix(imported+" ", forbidden) {
					t.Errorf("%s must not import %s", name, imported)
				}
			}
		}
	}
}
