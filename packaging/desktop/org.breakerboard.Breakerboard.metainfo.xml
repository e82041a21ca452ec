<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.breakerboard.Breakerboard</id>
  <name>Breakerboard</name>
  <summary>Live dashboard for circuit breakers</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0</project_license>
  <description>
    <p>
      Breakerboard watches the circuit breakers and thread pools of Hystrix and Resilience4j services, and shows the
      worst first. It replaces the Hystrix Dashboard and Turbine.
    </p>
    <ul>
      <li>Finds instances through Eureka, Prometheus or a file of addresses</li>
      <li>Explains each circuit, and goes back in time</li>
      <li>Changes settings of running services, and proves each change</li>
      <li>Checks Spring files for timeouts that cannot work</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.breakerboard.Breakerboard.desktop</launchable>
  <provides>
    <binary>breakerboard</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2027-01-02"/>
  </releases>
</component>
