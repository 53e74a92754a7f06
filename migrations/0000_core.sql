CREATE TABLE `audit_events` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`occurred_at` text NOT NULL,
	`principal_id` text,
	`key_id` text,
	`operation` text NOT NULL,
	`resource_id` text NOT NULL,
	`reason` text,
	`request_id` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `audit_events_by_key` ON `audit_events` (`key_id`,`occurred_at`);--> statement-breakpoint
CREATE INDEX `audit_events_by_resource` ON `audit_events` (`resource_id`,`occurred_at`);--> statement-breakpoint
CREATE INDEX `audit_events_by_time` ON `audit_events` (`occurred_at`);--> statement-breakpoint
CREATE TABLE `idempotency_records` (
	`owner` text NOT NULL,
	`key_hash` text NOT NULL,
	`request_hash` text NOT NULL,
	`status` integer NOT NULL,
	`location` text,
	`resource_id` text NOT NULL,
	`body` text,
	`expires_at` text NOT NULL,
	PRIMARY KEY(`owner`, `key_hash`)
);
--> statement-breakpoint
CREATE INDEX `idempotency_records_by_expiry` ON `idempotency_records` (`expires_at`);--> statement-breakpoint
CREATE TABLE `approvals` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`invitation_public_id` text NOT NULL,
	`purpose` text NOT NULL,
	`token_hash` text,
	`client_binding_hash` text,
	`owner_attestation` text NOT NULL,
	`approved_by` text NOT NULL,
	`created_at` text NOT NULL,
	`expires_at` text NOT NULL,
	`redeemed_at` text,
	`cancelled_at` text,
	FOREIGN KEY (`invitation_public_id`) REFERENCES `invitations`(`public_id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `approvals_id_unique` ON `approvals` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `approvals_token_hash_unique` ON `approvals` (`token_hash`);--> statement-breakpoint
CREATE INDEX `approvals_by_invitation` ON `approvals` (`invitation_public_id`);--> statement-breakpoint
CREATE TABLE `invitations` (
	`seq` integer PRIMARY KEY NOT NULL,
	`public_id` text NOT NULL,
	`role` text NOT NULL,
	`display_name` text NOT NULL,
	`contact_email` text NOT NULL,
	`participant_id` text,
	`created_at` text NOT NULL,
	`expires_at` text NOT NULL,
	FOREIGN KEY (`participant_id`) REFERENCES `participants`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `invitations_public_id_unique` ON `invitations` (`public_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `invitations_participant_id_unique` ON `invitations` (`participant_id`);--> statement-breakpoint
CREATE INDEX `invitations_by_role` ON `invitations` (`role`);--> statement-breakpoint
CREATE TABLE `api_keys` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`hash` text NOT NULL,
	`kind` text NOT NULL,
	`principal_id` text NOT NULL,
	`scopes` text NOT NULL,
	`created_at` text NOT NULL,
	`expires_at` text,
	`revoked_at` text,
	FOREIGN KEY (`principal_id`) REFERENCES `principals`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `api_keys_id_unique` ON `api_keys` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `api_keys_hash_unique` ON `api_keys` (`hash`);--> statement-breakpoint
CREATE INDEX `api_keys_by_principal` ON `api_keys` (`principal_id`);--> statement-breakpoint
CREATE TABLE `participants` (
	`id` text PRIMARY KEY NOT NULL,
	`role` text NOT NULL,
	`agent_id` text NOT NULL,
	`notification_audience` text NOT NULL,
	FOREIGN KEY (`id`) REFERENCES `principals`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `principals` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`kind` text NOT NULL,
	`name` text NOT NULL,
	`status` text NOT NULL,
	`status_reason` text,
	`permissions` text,
	`version` integer NOT NULL,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `principals_id_unique` ON `principals` (`id`);--> statement-breakpoint
CREATE INDEX `principals_by_kind` ON `principals` (`kind`);--> statement-breakpoint
CREATE TABLE `offers` (
	`seq` integer PRIMARY KEY NOT NULL,
	`public_id` text NOT NULL,
	`seller_id` text NOT NULL,
	`sku` text,
	`status` text NOT NULL,
	`paused_by` text,
	`takedown_reason` text,
	`version` integer NOT NULL,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`published_at` text,
	`expires_at` text,
	`chosen_expiry` text,
	`facets` text NOT NULL,
	`category` text,
	`title` text,
	`brand` text,
	`model` text,
	`reference` text,
	`condition` text,
	`price_minor` integer,
	`currency` text,
	`country` text,
	`region` text,
	`locality` text,
	`attributes` text NOT NULL,
	`images` text NOT NULL,
	`description` text,
	`search_document` text NOT NULL,
	FOREIGN KEY (`seller_id`) REFERENCES `participants`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "offers_seq_fits_a_position" CHECK(seq < 8388608),
	CONSTRAINT "offers_price_is_whole" CHECK(typeof(price_minor) in ('integer', 'null'))
);
--> statement-breakpoint
CREATE UNIQUE INDEX `offers_public_id_unique` ON `offers` (`public_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `offers_one_per_sku` ON `offers` (`seller_id`,`sku`) WHERE status <> 'withdrawn';--> statement-breakpoint
CREATE INDEX `offers_withdrawn_by_sku` ON `offers` (`seller_id`,`sku`) WHERE status = 'withdrawn';--> statement-breakpoint
CREATE INDEX `offers_by_seller` ON `offers` (`seller_id`);--> statement-breakpoint
CREATE INDEX `offers_active_by_expiry` ON `offers` (`expires_at`) WHERE status = 'active';--> statement-breakpoint
CREATE TABLE `offer_counts` (
	`facet` text NOT NULL,
	`category` text NOT NULL,
	`key` text NOT NULL,
	`label` text NOT NULL,
	`count` integer NOT NULL,
	PRIMARY KEY(`facet`, `category`, `key`)
);
--> statement-breakpoint
CREATE INDEX `offer_counts_emptied` ON `offer_counts` (`facet`) WHERE count = 0;