package dev.sillok.ledger.transparency;

import static dev.sillok.ledger.transparency.Fixtures.bytes;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The example values of the C2SP specifications (c2sp.org, CC BY 4.0). Only the note's key is published. */
class C2spExamplesTest {
    private static final String CHECKPOINT = """
            example.com/behind-the-sofa
            20852163
            CsUYapGGPo4dkMgIAUqom/Xajj7h2fB2MPA3j2jxq2I=

            — example.com/behind-the-sofa Az3grlgtzPICa5OS8npVmf1Myq/5IZniMp+ZJurmRDeOoRDe4URYN7u5/Zhcyv2q1gGzGku9nTo+zyWE+xeMcTOAYQ8=
            — witness.example.com/w1 jWbPPwAAAABkGFDLEZMHwSRaJNiIDoe9DYn/zXcrtPHeolMI5OWXEhZCB9dlrDJsX3b2oyin1nPZqhf5nNo0xUe+mbIUBkBIfZ+qnA==
            """;

    @Test
    void theNoteVerifies() {
        String key = "example.com/foo+530d903a+AekyeRrm56hApGFkyQR4ZCbV54Id2LKaANYcrnKv3U2k";
        Note note = Note.parse(bytes("""
                This is an example message.

                — example.com/foo Uw2QOkn8srV1yJGh2VYRlL1Tnagv1YEq6TfXppzi2ONncAlTgK7Ztg1ERYNZXsYjOBH3mFXmRKuwHjG1Yu72IneyaQM=
                """));

        note.verify(VerifierKey.parse(key));
        assertThat(note.text()).isEqualTo("This is an example message.\n");
        assertThat(VerifierKey.parse(key)).hasToString(key);
    }

    @Test
    void theCosignedCheckpointParses() {
        var signed = SignedCheckpoint.parse(bytes(CHECKPOINT));

        assertThat(signed.checkpoint().origin()).isEqualTo("example.com/behind-the-sofa");
        assertThat(signed.checkpoint().size()).isEqualTo(20852163);
        assertThat(signed.checkpoint().root().toString()).startsWith("0ac5186a");
        assertThat(signed).hasToString(CHECKPOINT);
    }

    @Test
    void theWitnessRequestParses() {
        byte[] request = bytes("""
                old 20852014
                PlRNCrwHpqhGrupue0L7gxbjbMiKA9temvuZZDDpkaw=
                jrJZDmY8Y7SyJE0MWLpLozkIVMSMZcD5kvuKxPC3swk=
                5+pKlUdi2LeF/BcMHBn+Ku6yhPGNCswZZD1X/6QgPd8=
                /6WVhPs2CwSsb5rYBH5cjHV/wSmA79abXAwhXw3Kj/0=

                """ + CHECKPOINT);
        var proof = ConsistencyProof.parse(request);

        assertThat(proof.oldSize()).isEqualTo(20852014);
        assertThat(proof.path()).hasSize(4);
        assertThat(proof.bytes()).isEqualTo(request);
    }

    @Test
    void theProofsOwnLinesParse() {
        byte[] file = bytes("""
                c2sp.org/tlog-proof@v1
                index 73894
                gSKyXoYZUgZ6jduWYrkDOARinOMGJveXjgMkBTcdPlQ=
                B95lDa8R83lS8n0eG+o0buTxRKQTYFi//1U8anccXmA=

                """ + CHECKPOINT);
        var proof = InclusionProof.parse(file);

        assertThat(proof.index()).isEqualTo(73894);
        assertThat(proof.path()).hasSize(2);
        assertThat(proof.extra()).isNull();
        assertThat(proof.bytes()).isEqualTo(file);
    }
}
