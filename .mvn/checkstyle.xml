<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is Spotless's job. These are the rules that a formatter cannot keep. -->
<module name="Checker">
  <module name="FileLength">
    <property name="max" value="400"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="NeedBraces"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="EmptyCatchBlock"/>
    <module name="OneTopLevelClass"/>
    <module name="ModifierOrder"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="ConstantName"/>
    <module name="MethodLength">
      <property name="max" value="60"/>
    </module>
    <module name="RegexpSinglelineJava">
      <property name="format" value="Thread\.sleep|printStackTrace"/>
      <property name="message" value="Wait on a condition, and report errors as messages."/>
    </module>
  </module>
</module>
