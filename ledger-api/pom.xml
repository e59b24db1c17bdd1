<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sillok</groupId>
    <artifactId>sillok</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ledger-api</artifactId>
  <description>The facade that the command line and library users call.</description>

  <dependencies>
    <dependency>
      <groupId>dev.sillok</groupId>
      <artifactId>ledger-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.sillok</groupId>
      <artifactId>ledger-projections</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.sillok</groupId>
      <artifactId>ledger-adapters</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.axonframework</groupId>
      <artifactId>axon-eventsourcing</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
  </dependencies>
</project>
