package dev.sillok.bench.coherence;

import static java.util.stream.Collectors.toSet;

import dev.sillok.record.coherence.Relation;
import dev.sillok.record.coherence.StructuredClaim;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Set;

/** The uniqueness rule as one query, over an in-memory H2 table with a covering index. It knows nothing of merges. */
final class SelfJoin implements AutoCloseable {
    private static final String QUERY = """
            select a.id, b.id from claims a join claims b
              on b.subject = a.subject and b.relation = a.relation and b.starts >= a.starts and b.starts < a.ends
            where a.functional and b.object <> a.object and (b.starts > a.starts or b.id > a.id)""";

    private final Connection connection =
            DriverManager.getConnection("jdbc:h2:mem:;QUERY_CACHE_SIZE=0;OPTIMIZE_REUSE_RESULTS=FALSE");

    /** Names go in as numbers, which is the fastest that a table can hold them. */
    SelfJoin(List<StructuredClaim> claims) throws SQLException {
        run(
                "create table claims (id int primary key, subject int, relation int, object int, starts int, ends int, functional boolean)");
        Set<String> functional = Corpora.DECLARED.stream()
                .filter(relation -> relation.cardinality() == Relation.Cardinality.FUNCTIONAL)
                .map(Relation::label)
                .collect(toSet());
        var numbers = new HashMap<String, Integer>();
        try (PreparedStatement insert =
                connection.prepareStatement("insert into claims values (?, ?, ?, ?, ?, ?, ?)")) {
            for (int id = 0; id < claims.size(); id++) {
                StructuredClaim claim = claims.get(id);
                insert.setInt(1, id);
                int column = 2;
                for (String name : List.of(claim.subject(), claim.relation(), claim.object())) {
                    insert.setInt(column++, numbers.computeIfAbsent(name, unused -> numbers.size()));
                }
                insert.setInt(5, claim.period().start());
                insert.setInt(6, claim.period().end());
                insert.setBoolean(7, functional.contains(claim.relation()));
                insert.execute();
            }
        }
        run("create index by_group on claims (subject, relation, starts, ends, object, functional)");
        run("analyze");
    }

    private void run(String sql) throws SQLException {
        try (var statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    long pairs() throws SQLException {
        long pairs = 0;
        try (var statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(QUERY)) {
            while (rows.next()) {
                pairs++;
            }
        }
        return pairs;
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
