package dev.sillok.input.fetch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.net.InetAddresses;
import dev.sillok.ledger.Refusal;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import okhttp3.HttpUrl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The guard only decides. Nothing here has a socket, and names are looked up in the test's own list. */
class GuardTest {
    private static final InetAddress PUBLIC = InetAddresses.forString("1.2.3.4");
    private static final InetAddress PRIVATE = InetAddresses.forString("10.0.0.7");

    private static List<InetAddress> check(String url, List<InetAddress> answer, String... allowed)
            throws UnknownHostException {
        var how = new Fetching();
        Stream.of(allowed).forEach(how::allow);
        return new Guard(how.allowed, name -> answer).addresses(Guard.checked(HttpUrl.parse(url)));
    }

    private static void assertRefused(String url, List<InetAddress> answer, String... allowed) {
        assertThatThrownBy(() -> check(url, answer, allowed)).hasMessageStartingWith("refused: ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.0.0.0",
                "0.255.0.1",
                "10.255.255.255",
                "100.64.0.0",
                "100.127.255.255",
                "127.0.0.1",
                "127.255.0.9",
                "169.254.7.7",
                "172.16.0.0",
                "172.31.255.255",
                "192.0.0.8",
                "192.0.2.1",
                "192.88.99.1",
                "192.168.1.1",
                "198.19.255.255",
                "198.51.100.1",
                "203.0.113.1",
                "224.0.0.1",
                "240.0.0.1",
                "255.255.255.255",
                "::",
                "::1",
                "fe80::1",
                "fec0::1",
                "fc00::1",
                "fd12::1",
                "ff02::1",
                "100::1",
                "::ffff:10.0.0.1",
                "::ffff:0:10.0.0.1",
                "::10.0.0.1",
                "64:ff9b::10.0.0.1",
                "64:ff9b:1::1",
                "2002:a00:1::1",
                "2001:0:102:304::1",
                "2001:db8::1",
                "3fff::1",
                "2a00:1::5efe:10.0.0.1"
            })
    void anAddressWithASpecialPurposeIsNotPublic(String address) {
        assertThat(Addresses.isPublic(InetAddresses.forString(address))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.2.3.4",
                "9.255.255.255",
                "11.0.0.0",
                "100.63.255.255",
                "100.128.0.0",
                "172.15.255.255",
                "172.32.0.0",
                "198.20.0.0",
                "223.255.255.255",
                "2a00:1::1",
                "2001:200::1",
                "64:ff9b::1.2.3.4"
            })
    void theirNeighboursAre(String address) {
        assertThat(Addresses.isPublic(InetAddresses.forString(address))).isTrue();
    }

    @Property(seed = "6", tries = 5000)
    void nothingThatJavaCallsLocalIsPublicInAnyWrapping(@ForAll int bits) throws UnknownHostException {
        InetAddress address = InetAddresses.fromInteger(bits * 0x9E3779B1);
        boolean local = address.isLoopbackAddress()
                || address.isSiteLocalAddress()
                || address.isLinkLocalAddress()
                || address.isMulticastAddress();

        for (String prefix : List.of("", "::", "::ffff:", "64:ff9b::")) {
            assertThat(local && Addresses.isPublic(InetAddresses.forString(prefix + address.getHostAddress())))
                    .isFalse();
        }
        byte[] mapped = ByteBuffer.allocate(16)
                .putInt(8, 0xffff)
                .put(12, address.getAddress())
                .array();
        assertThat(Addresses.isPublic(Inet6Address.getByAddress(null, mapped, 0)))
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://127.1/",
                "http://2130706433/",
                "http://0x7f000001/",
                "http://0177.0.0.1/",
                "http://0x7f.0.0.1/",
                "http://127.0.0.1./",
                "http://0/",
                "http://１２７。０。０。１/",
                "http://%31%32%37.0.0.1/",
                "http://[::ffff:7f00:1]/",
                "http://[0:0:0:0:0:0:0:1]/",
                "http://10.0.0.7\\@news.example/",
                "http://ada:secret@news.example/",
                "file:///notes.txt",
                "ftp://news.example/",
                "http://"
            })
    void anOddUrlIsRefusedWhateverTheResolverWouldSay(String url) {
        assertRefused(url, List.of(PUBLIC));
    }

    @Test
    void aUrlHasALimit() throws UnknownHostException {
        assertThat(check("https://news.example/" + "a".repeat(4000), List.of(PUBLIC)))
                .containsExactly(PUBLIC);
        assertRefused("https://news.example/" + "a".repeat(4100), List.of(PUBLIC));
    }

    @Test
    void onePrivateAddressRefusesAName() {
        assertRefused("https://news.example/", List.of(PUBLIC, PRIVATE));
    }

    @Test
    void anAllowanceIsForOneNameAndForItsPortIfItHasOne() throws UnknownHostException {
        assertThat(check("http://wiki.example:81/", List.of(PRIVATE), "Wiki.Example"))
                .containsExactly(PRIVATE);
        assertThat(check("http://wiki.example:81/", List.of(PRIVATE), "wiki.example:81"))
                .containsExactly(PRIVATE);
        assertThat(check("http://[fd12::1]/", List.of(), "fd12:0::1")).hasSize(1);

        assertRefused("http://wiki.example:82/", List.of(PRIVATE), "wiki.example:81");
        assertRefused("http://old.wiki.example/", List.of(PRIVATE), "wiki.example");
        assertRefused("http://wiki.example/", List.of(PRIVATE), "10.0.0.7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "http://wiki.example", "wiki.example/page", "wiki.example:99999", "wiki example"})
    void anAllowanceThatIsNoHostIsBadInput(String host) {
        assertThatThrownBy(() -> new Fetching().allow(host))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("--allow-host");
    }
}
