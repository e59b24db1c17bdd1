package dev.sillok.input.fetch;

import com.google.common.net.InetAddresses;
import java.math.BigInteger;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Tells a public address from every other, by IANA's registries of special-purpose addresses. It opens no socket. */
final class Addresses {
    private static final List<Block> SPECIAL = Stream.of(
                    "0.0.0.0/8", // This network.
                    "10.0.0.0/8",
                    "100.64.0.0/10", // Carrier-grade NAT.
                    "127.0.0.0/8",
                    "168.63.129.16/32", // Public on paper, but Azure serves a machine its own settings there.
                    "169.254.0.0/16", // Link-local.
                    "172.16.0.0/12",
                    "192.0.0.0/24",
                    "192.0.2.0/24",
                    "192.88.99.0/24",
                    "192.168.0.0/16",
                    "198.18.0.0/15",
                    "198.51.100.0/24",
                    "203.0.113.0/24",
                    "224.0.0.0/3", // Multicast, reserved and broadcast.
                    "2001::/23", // Teredo, among others.
                    "2001:db8::/32",
                    "2002::/16", // 6to4.
                    "3fff::/20")
            .map(Block::of)
            .toList();

    private static final Block GLOBAL_UNICAST = Block.of("2000::/3");
    private static final Block NAT64 = Block.of("64:ff9b::/96");

    private record Block(byte[] first, int bits) {
        static Block of(String cidr) {
            int slash = cidr.indexOf('/');
            return new Block(
                    InetAddresses.forString(cidr.substring(0, slash)).getAddress(),
                    Integer.parseInt(cidr.substring(slash + 1)));
        }

        boolean holds(byte[] address) {
            return address.length == first.length
                    && new BigInteger(1, address).xor(new BigInteger(1, first)).bitLength()
                            <= Byte.SIZE * first.length - bits;
        }
    }

    private Addresses() {}

    static boolean isPublic(InetAddress address) {
        byte[] bytes = address.getAddress();
        if (NAT64.holds(bytes)) { // A network with no IPv4 gives every IPv4 site such an address.
            return isOrdinary(Arrays.copyOfRange(bytes, 12, 16));
        }
        if (address instanceof Inet6Address six
                && (!GLOBAL_UNICAST.holds(bytes) || InetAddresses.isIsatapAddress(six))) {
            return false;
        }
        return isOrdinary(bytes);
    }

    private static boolean isOrdinary(byte[] address) {
        return SPECIAL.stream().noneMatch(block -> block.holds(address));
    }

    /** Whether a host ends in a number and is no plain address, as {@code 127.1}. Programs read these differently. */
    static boolean isOddlySpelt(String host) {
        String name = host.endsWith(".") ? host.substring(0, host.length() - 1) : host;
        return !InetAddresses.isInetAddress(host)
                && (host.contains(":")
                        || name.substring(name.lastIndexOf('.') + 1).matches("(?i)\\d*|0x\\p{XDigit}*"));
    }
}
