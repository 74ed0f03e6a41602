package tap

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"strings"

	"golang.org/x/net/http/httpproxy"
)

// outside reaches hosts as the program would have: through the user's own proxy, and with the user's certificates.
type outside struct {
	proxy   func(*url.URL) (*url.URL, error)
	trusted []string // files of certificates
}

func newOutside(trusted []string) (*outside, error) {
	config := httpproxy.FromEnvironment()
	all := cmp.Or(os.Getenv("ALL_PROXY"), os.Getenv("all_proxy"))
	config.HTTPProxy = cmp.Or(config.HTTPProxy, all)
	config.HTTPSProxy = cmp.Or(config.HTTPSProxy, all)
	for _, address := range []string{config.HTTPProxy, config.HTTPSProxy} {
		if scheme, _, ok := strings.Cut(address, "://"); ok && scheme != "http" {
			return nil, fmt.Errorf("your proxy speaks %s, and capture can only go through an http:// proxy", scheme)
		}
	}
	go func() { _, _ = x509.SystemCertPool() }() // or the first call would wait for it
	return &outside{proxy: config.ProxyFunc(), trusted: trusted}, nil
}

// proxyFor returns nil if the host is reached directly.
func (o *outside) proxyFor(scheme, address string) *url.URL {
	via, _ := o.proxy(&url.URL{Scheme: scheme, Host: address})
	return via
}

func dialDirectly(address string) (*conn, error) {
	dialed, err := net.Dial("tcp", address)
	if err != nil {
		return nil, err
	}
	return buffer(dialed), nil
}

func dialProxy(via *url.URL) (*conn, error) {
	return dialDirectly(net.JoinHostPort(via.Hostname(), cmp.Or(via.Port(), "80")))
}

// authorization returns the field of a request's head that a proxy's URL calls for, if any.
func authorization(via *url.URL) []string {
	if via.User == nil {
		return nil
	}
	password, _ := via.User.Password()
	encoded := base64.StdEncoding.EncodeToString([]byte(via.User.Username() + ":" + password))
	return []string{"Proxy-Authorization: Basic " + encoded}
}

// tunnel connects to HOST:PORT.
func (o *outside) tunnel(address string) (*conn, error) {
	via := o.proxyFor("https", address)
	if via == nil {
		return dialDirectly(address)
	}
	tunnel, err := dialProxy(via)
	if err != nil {
		return nil, err
	}
	head := append([]string{"CONNECT " + address + " HTTP/1.1", "Host: " + address}, authorization(via)...)
	fmt.Fprint(tunnel, strings.Join(head, "\r\n"), "\r\n\r\n")
	answer, err := readHead(tunnel.reader)
	if err == nil && !strings.Contains(answer[0], " 200") {
		err = fmt.Errorf("the proxy at %s answered %s", via.Host, answer[0])
	}
	if err != nil {
		return nil, errors.Join(err, tunnel.Close())
	}
	return tunnel, nil
}

// secure shakes hands with a host. If only one of the user's files vouches for that, it also returns the file.
func (o *outside) secure(host *conn, name string) (secured *conn, caFile string, err error) {
	client := tls.Client(host, &tls.Config{
		ServerName:         name,
		NextProtos:         []string{"http/1.1"},
		InsecureSkipVerify: true, // since VerifyConnection does it, with more than one set of roots
		VerifyConnection: func(state tls.ConnectionState) (err error) {
			caFile, err = o.verify(name, state.PeerCertificates)
			return err
		},
		GetClientCertificate: func(*tls.CertificateRequestInfo) (*tls.Certificate, error) {
			return nil, errors.New("it asks for the client's certificate")
		},
	})
	err = client.Handshake()
	return buffer(client), caFile, err
}

func (o *outside) verify(name string, chain []*x509.Certificate) (caFile string, err error) {
	options := x509.VerifyOptions{DNSName: name, Intermediates: x509.NewCertPool()}
	for _, intermediate := range chain[1:] {
		options.Intermediates.AddCert(intermediate)
	}
	_, systemErr := chain[0].Verify(options)
	if systemErr == nil {
		return "", nil
	}
	for _, file := range o.trusted {
		certificates, _ := os.ReadFile(file) // one that cannot be read vouches for nothing
		options.Roots = x509.NewCertPool()
		options.Roots.AppendCertsFromPEM(certificates)
		if _, err := chain[0].Verify(options); err == nil {
			return file, nil
		}
	}
	return "", systemErr
}
