//go:build !linux

package worker

import "errors"

// NewPool returns a pool of workers that use the machine's network.
func NewPool(string, map[string]string) *Pool {
	return &Pool{Unsealed: errors.New("only Linux has network namespaces"), newWorker: newDirect}
}
