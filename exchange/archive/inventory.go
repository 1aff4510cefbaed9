package archive

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc64"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/lectern/lectern/internal/fault"
)

// inventoryName is the file in which an exported folder lists what the export wrote.
const inventoryName = ".lectern-export"

// inventory has a checksum for each file of an export.
type inventory map[string]*checksum

// checksum notices an edit. It passes over carriage returns, which git adds on Windows.
type checksum uint64

var checksumTable = crc64.MakeTable(crc64.ECMA)

func (c *checksum) Write(data []byte) (int, error) {
	for piece := range bytes.SplitSeq(data, []byte("\r")) {
		*c = checksum(crc64.Update(uint64(*c), checksumTable, piece))
	}
	return len(data), nil
}

func (files inventory) encode(subject string) []byte {
	text := []byte(Mark + ": " + subject + "\n")
	for _, name := range slices.Sorted(maps.Keys(files)) {
		text = fmt.Appendf(text, "%016x %s\n", uint64(*files[name]), name)
	}
	return text
}

// readInventory gives nil for a folder that holds no more than a new repository does.
func readInventory(root *os.Root, subject string) (inventory, error) {
	data, err := root.ReadFile(inventoryName)
	if errors.Is(err, fs.ErrNotExist) {
		entries, err := fs.ReadDir(root.FS(), ".")
		for _, entry := range entries {
			if name := strings.ToUpper(entry.Name()); name[0] != '.' && !strings.HasPrefix(name, "README") && !strings.HasPrefix(name, "LICEN") {
				return nil, fault.New(fault.Conflict, "%s holds other files and is not an earlier export. Choose a new or empty folder.", root.Name())
			}
		}
		return nil, err
	} else if err != nil {
		return nil, err
	}
	lines := strings.Split(strings.ReplaceAll(string(data), "\r", ""), "\n")
	if lines[0] != Mark+": "+subject {
		return nil, fault.New(fault.Conflict, "%s holds an export of another course. Choose a new or empty folder.", root.Name())
	}
	files := inventory{}
	for _, line := range lines[1:] {
		digits, name, _ := strings.Cut(line, " ")
		if sum, err := strconv.ParseUint(digits, 16, 64); err == nil && fs.ValidPath(name) {
			files[name] = new(checksum(sum))
		}
	}
	return files, nil
}

// replaceable lists the files on disk that have to go for next. It fails if one is not as an export wrote it.
func (files inventory) replaceable(root *os.Root, next inventory) (outgoing []string, err error) {
	names := slices.AppendSeq(slices.Collect(maps.Keys(files)), maps.Keys(next))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		found, regular, err := checksumOf(root, name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return nil, err
		}
		if matches := func(sum *checksum) bool { return sum != nil && *sum == found }; !regular || !matches(files[name]) && !matches(next[name]) {
			return nil, fault.New(fault.Conflict, "%s was changed or added since the last export, so nothing was written. Move it away, or export to a new folder.",
				filepath.Join(root.Name(), name))
		}
		outgoing = append(outgoing, name)
	}
	return outgoing, nil
}

func checksumOf(root *os.Root, name string) (sum checksum, regular bool, err error) {
	if info, err := root.Lstat(name); err != nil || !info.Mode().IsRegular() {
		return 0, false, err
	}
	file, err := root.Open(name)
	if err != nil {
		return 0, false, err
	}
	defer file.Close()
	_, err = io.Copy(&sum, file)
	return sum, true, err
}
