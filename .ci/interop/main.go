// Interop checks Sillok's checkpoints and proofs with Go's sumdb packages, which share no code with it.
//
//	go run . VKEY BUNDLE_DIR [FILE.tlog-proof | FILE.consistency]...
//
// Each file must pass, and every damaged copy of it must be refused.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

func main() {
	if len(os.Args) < 3 {
		fmt.Fprintln(os.Stderr, "usage: interop VKEY BUNDLE_DIR [FILE.tlog-proof | FILE.consistency]...")
		os.Exit(2)
	}
	if err := run(os.Args[1], os.Args[2], os.Args[3:]); err != nil {
		fmt.Fprintln(os.Stderr, "interop:", err)
		os.Exit(1)
	}
}

func run(vkey, dir string, proofs []string) error {
	b, err := readBundle(vkey, dir)
	if err != nil {
		return err
	}
	if err := checkFile(filepath.Join(dir, "checkpoint"), b.checkCheckpoint); err != nil {
		return err
	}
	checks := map[string]func(string) error{".tlog-proof": b.checkInclusion, ".consistency": b.checkConsistency}
	for _, path := range proofs {
		check, known := checks[filepath.Ext(path)]
		if !known {
			return fmt.Errorf("%s: neither a .tlog-proof nor a .consistency file", path)
		}
		if err := checkFile(path, check); err != nil {
			return err
		}
	}
	return nil
}

func checkFile(path string, check func(text string) error) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := check(string(data)); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	refused, err := damageEachLine(string(data), check)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	fmt.Printf("ok %s (%d damaged copies refused)\n", path, refused)
	return nil
}

// damageEachLine stops after the first signature, the log's: the cosignatures that follow are not ours to check.
func damageEachLine(text string, check func(string) error) (refused int, err error) {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		// With no hashes to contradict it, "old" can be changed to make another true proof.
		if line == "" || strings.HasPrefix(line, "old ") && lines[i+1] == "" {
			continue
		}
		lines[i] = damage(line)
		if check(strings.Join(lines, "\n")) == nil {
			return 0, fmt.Errorf("still accepted with line %d damaged", i+1)
		}
		lines[i] = line
		refused++
		if strings.HasPrefix(line, "— ") {
			return refused, nil
		}
	}
	return 0, errors.New("no signature line")
}

var number = regexp.MustCompile(`^(index |old |)([0-9]{1,18})$`)

// damage changes a line's value and keeps its syntax, so that it is the proof that fails and not the parser.
func damage(line string) string {
	if match := number.FindStringSubmatch(line); match != nil {
		n, _ := strconv.ParseInt(match[2], 10, 64)
		return match[1] + strconv.FormatInt(n+1, 10)
	}
	value := strings.LastIndex(line, " ") + 1
	middle := (value + len(line) - 1) / 2
	if line[middle] == 'A' {
		return line[:middle] + "B" + line[middle+1:]
	}
	return line[:middle] + "A" + line[middle+1:]
}
