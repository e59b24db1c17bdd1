package main

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/mod/sumdb/note"
	"golang.org/x/mod/sumdb/tlog"
)

// A bundle is a log's key, its entries, and the tree that tlog builds from them.
type bundle struct {
	key     note.Verifier
	entries [][]byte
	stored  []tlog.Hash
}

func readBundle(vkey, dir string) (*bundle, error) {
	key, err := note.NewVerifier(vkey)
	if err != nil {
		return nil, err
	}
	data, err := os.ReadFile(filepath.Join(dir, "entries.jsonl"))
	if err != nil {
		return nil, err
	}
	b := &bundle{key: key}
	for line := range bytes.Lines(data) {
		entry := bytes.TrimSuffix(line, []byte("\n"))
		hashes, err := tlog.StoredHashes(b.size(), entry, b)
		if err != nil {
			return nil, err
		}
		b.entries = append(b.entries, entry)
		b.stored = append(b.stored, hashes...)
	}
	return b, nil
}

func (b *bundle) size() int64 {
	return int64(len(b.entries))
}

// ReadHashes makes a bundle a tlog.HashReader.
func (b *bundle) ReadHashes(indexes []int64) ([]tlog.Hash, error) {
	hashes := make([]tlog.Hash, len(indexes))
	for i, index := range indexes {
		hashes[i] = b.stored[index]
	}
	return hashes, nil
}

// open returns the tree of a checkpoint that the log signed and that covers a prefix of the entries.
func (b *bundle) open(checkpoint string) (tree tlog.Tree, err error) {
	opened, err := note.Open([]byte(checkpoint), note.VerifierList(b.key))
	if err != nil {
		return tree, err
	}
	lines := strings.Split(opened.Text, "\n")
	if len(lines) < 4 || lines[0] != b.key.Name() {
		return tree, fmt.Errorf("not a checkpoint of %s", b.key.Name())
	}
	if tree.N, err = numberAfter("", lines[1], b.size()); err != nil {
		return tree, err
	}
	if tree.Hash, err = tlog.TreeHash(tree.N, b); err != nil {
		return tree, err
	}
	if lines[2] != tree.Hash.String() {
		return tree, fmt.Errorf("the signed root is %s, but the first %d entries give %s", lines[2], tree.N, tree.Hash)
	}
	return tree, nil
}

func (b *bundle) checkCheckpoint(text string) error {
	tree, err := b.open(text)
	if err == nil && tree.N != b.size() {
		return fmt.Errorf("covers %d of the %d entries", tree.N, b.size())
	}
	return err
}

func (b *bundle) checkInclusion(text string) error {
	text, found := strings.CutPrefix(text, "c2sp.org/tlog-proof@v1\n")
	if !found {
		return errors.New("not a tlog-proof")
	}
	var extra string
	if strings.HasPrefix(text, "extra ") {
		extra, text, _ = strings.Cut(text, "\n")
	}
	index, path, tree, err := b.openProof("index ", text)
	if err != nil {
		return err
	}
	if index == tree.N {
		return fmt.Errorf("the tree has no entry %d", index)
	}
	entry := b.entries[index]
	if extra != "" && extra != "extra "+base64.StdEncoding.EncodeToString(entry) {
		return fmt.Errorf("the extra data is not entry %d", index)
	}
	return tlog.CheckRecord(path, tree.N, tree.Hash, index, tlog.RecordHash(entry))
}

func (b *bundle) checkConsistency(text string) error {
	oldSize, path, tree, err := b.openProof("old ", text)
	if err != nil {
		return err
	}
	if oldSize == 0 && len(path) == 0 {
		return nil // Every tree begins with the empty one, which tlog.CheckTree does not take.
	}
	oldRoot, err := tlog.TreeHash(oldSize, b)
	if err != nil {
		return err
	}
	return tlog.CheckTree(path, tree.N, tree.Hash, oldSize, oldRoot)
}

// openProof reads what both proofs have: a labelled number, hashes, an empty line and a checkpoint.
func (b *bundle) openProof(label, text string) (n int64, path []tlog.Hash, tree tlog.Tree, err error) {
	head, checkpoint, _ := strings.Cut(text, "\n\n")
	if tree, err = b.open(checkpoint); err != nil {
		return 0, nil, tree, err
	}
	lines := strings.Split(head, "\n")
	for _, line := range lines[1:] {
		hash, err := tlog.ParseHash(line)
		if err != nil {
			return 0, nil, tree, err
		}
		path = append(path, hash)
	}
	n, err = numberAfter(label, lines[0], tree.N)
	return n, path, tree, err
}

func numberAfter(label, line string, limit int64) (int64, error) {
	n, err := strconv.ParseInt(strings.TrimPrefix(line, label), 10, 64)
	if err != nil || n < 0 || n > limit || line != label+strconv.FormatInt(n, 10) {
		return 0, fmt.Errorf("expected %sa number from 0 to %d, found %q", label, limit, line)
	}
	return n, nil
}
