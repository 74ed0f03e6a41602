package fetch

import (
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// These addresses are only classified; nothing connects to them.
func TestIsPublic(t *testing.T) {
	for want, addresses := range map[bool]string{
		true: "1.2.3.4 172.32.0.1 100.128.0.1 2600::1 ::ffff:1.2.3.4 64:ff9b::102:304",
		false: "127.0.0.1 127.9.9.9 0.0.0.0 0.1.2.3 10.0.0.1 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 198.18.0.1 224.0.0.1 255.255.255.255 " +
			":: ::1 fe80::1%eth0 fd00::1 ff02::1 ::ffff:127.0.0.1 ::7f00:1 64:ff9b::a00:1 2002:7f00:1::",
	} {
		for address := range strings.FieldsSeq(addresses) {
			assert.Equal(t, want, IsPublic(netip.MustParseAddr(address)), address)
		}
	}
}

func TestARedirectIsCheckedToo(t *testing.T) {
	private := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the private server was reached") }))
	defer private.Close()
	public := httptest.NewServer(http.RedirectHandler(private.URL, http.StatusFound))
	defer public.Close()
	_, err := open(t.Context(), public.URL, func(address netip.AddrPort) bool { return address.String() == public.Listener.Addr().String() })
	require.ErrorContains(t, err, "[private-url]: the URL leads to "+private.Listener.Addr().String())
}
