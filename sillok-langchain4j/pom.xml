<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sillok</groupId>
    <artifactId>sillok</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>sillok-langchain4j</artifactId>
  <description>An output guardrail for LangChain4j. The command line does not ship it.</description>

  <properties>
    <langchain4j.version>1.24.0</langchain4j.version>
  </properties>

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
      <artifactId>ledger-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.langchain4j</groupId>
      <artifactId>langchain4j-core</artifactId>
      <version>${langchain4j.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.langchain4j</groupId>
      <artifactId>langchain4j</artifactId>
      <version>${langchain4j.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
