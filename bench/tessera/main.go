// Command tessera appends to a Tessera log on POSIX files, as one writer that waits for each batch to be durable.
// It prints the entries appended per second.
package main

import (
	"context"
	"crypto/rand"
	"flag"
	"fmt"
	"log"
	"time"

	"github.com/transparency-dev/tessera"
	"github.com/transparency-dev/tessera/storage/posix"
	"golang.org/x/mod/sumdb/note"
)

var (
	folder  = flag.String("folder", "", "an empty folder for the log")
	batch   = flag.Int("batch", 1, "entries in each batch")
	batches = flag.Int("batches", 1000, "batches to time, after a tenth as many to warm up")
	size    = flag.Int("size", 506, "bytes in each entry")
)

func main() {
	flag.Parse()
	if *folder == "" {
		log.Fatal("-folder is needed")
	}
	ctx := context.Background()
	secret, _, err := note.GenerateKey(rand.Reader, "bench")
	check(err)
	signer, err := note.NewSigner(secret)
	check(err)
	driver, err := posix.New(ctx, posix.Config{Path: *folder})
	check(err)
	// A batch is flushed as soon as it is full, so the age limit never delays one.
	options := tessera.NewAppendOptions().
		WithCheckpointSigner(signer).
		WithCheckpointInterval(time.Second).
		WithBatching(uint(*batch), time.Second)
	appender, shutdown, _, err := tessera.NewAppender(ctx, driver, options)
	check(err)

	write(ctx, appender, *batches/10)
	start := time.Now()
	write(ctx, appender, *batches)
	fmt.Printf("%.0f\n", float64(*batches**batch)/time.Since(start).Seconds())
	check(shutdown(ctx))
}

func write(ctx context.Context, appender *tessera.Appender, batches int) {
	futures := make([]tessera.IndexFuture, *batch)
	for b := range batches {
		for i := range futures {
			entry := make([]byte, *size)
			copy(entry, fmt.Sprint(b, i))
			futures[i] = appender.Add(ctx, tessera.NewEntry(entry))
		}
		for _, future := range futures {
			_, err := future()
			check(err)
		}
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
