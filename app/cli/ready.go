package cli

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"time"

	"tenthousand/app/node"
)

// readyCmd is the health check of an image that holds no other program.
type readyCmd struct {
	Addr string `default:"127.0.0.1:8080" env:"TENTHOUSAND_ADDR" help:"Address that the node listens on."`
}

func (c readyCmd) Run(ctx context.Context, console Console) error {
	origin, err := node.Origin(node.Settings{Addr: c.Addr})
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, origin+"/readyz", nil)
	if err != nil {
		return err
	}
	direct := http.Client{Timeout: 10 * time.Second, Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := direct.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(io.LimitReader(response.Body, 200))
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the node answers %d: %s", response.StatusCode, answer)
	}
	_, err = console.Out.Write(answer)
	return err
}
