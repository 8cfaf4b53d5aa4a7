package dev.spirula.reflect.scan;

import dev.spirula.reflect.VulkanRequirement;
import java.util.List;

record Requirement(String cause, List<String> anyOf) implements VulkanRequirement {}
