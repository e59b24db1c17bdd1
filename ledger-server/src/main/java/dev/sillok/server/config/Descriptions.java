package dev.sillok.server.config;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The descriptions of the API and of the MCP tools, which are written as YAML and served as JSON. */
public final class Descriptions {
    private Descriptions() {}

    public static JsonNode read(String name) {
        try (InputStream yaml = Descriptions.class.getResourceAsStream("/dev/sillok/server/" + name)) {
            return new YAMLMapper().readTree(yaml);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
