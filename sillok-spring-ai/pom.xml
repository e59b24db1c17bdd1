<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sillok</groupId>
    <artifactId>sillok</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>sillok-spring-ai</artifactId>
  <description>An evaluator for Spring AI. The command line does not ship it.</description>

  <properties>
    <spring-ai.version>2.0.3</spring-ai.version>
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
      <groupId>org.springframework.ai</groupId>
      <artifactId>spring-ai-commons</artifactId>
      <version>${spring-ai.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.springframework.ai</groupId>
      <artifactId>spring-ai-model</artifactId>
      <version>${spring-ai.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.springframework.ai</groupId>
      <artifactId>spring-ai-client-chat</artifactId>
      <version>${spring-ai.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.springframework.ai</groupId>
      <artifactId>spring-ai-rag</artifactId>
      <version>${spring-ai.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
